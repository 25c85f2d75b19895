import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Attack } from '../../engine/game';
import type { Size } from '../layout/viewport';
import { FleetPanel } from './fleet';
import { ShotLog } from './shot-log';

const LEAST_COLUMNS_FOR_BOTH = 38;
const LOG_SHARE = 0.44;

/** The fleet, and the shot log where there is room for it too. */
export function Panels({ attack, size }: { attack: Attack; size: Size }): ReactElement {
  if (size.columns < LEAST_COLUMNS_FOR_BOTH) return <FleetPanel sees={attack.sees} size={size} />;
  const log = Math.round(size.columns * LOG_SHARE);
  return (
    <Box columnGap={1}>
      <FleetPanel sees={attack.sees} size={{ ...size, columns: size.columns - log - 1 }} />
      <ShotLog attack={attack} size={{ ...size, columns: log }} />
    </Box>
  );
}
