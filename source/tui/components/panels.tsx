import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Game } from '../../engine/game';
import type { Size } from '../viewport';
import { FleetPanel } from './fleet';
import { ShotLog } from './shot-log';

const LEAST_COLUMNS_FOR_BOTH = 38;
const LOG_SHARE = 0.44;

/** The fleet, and the shot log where there is room for it too. */
export function Panels({ game, size }: { game: Game; size: Size }): ReactElement {
  if (size.columns < LEAST_COLUMNS_FOR_BOTH) return <FleetPanel game={game} size={size} />;
  const log = Math.round(size.columns * LOG_SHARE);
  return (
    <Box columnGap={1}>
      <FleetPanel game={game} size={{ ...size, columns: size.columns - log - 1 }} />
      <ShotLog game={game} size={{ ...size, columns: log }} />
    </Box>
  );
}
