import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Attack } from '../../engine/game';
import type { Observation } from '../../engine/observation';
import { placeCount } from '../../engine/rules';
import { barChart, stretched } from '../../messages/charts';
import { type Line, span } from '../layout/line';
import type { Size } from '../layout/viewport';
import { FleetPanel } from './fleet';
import { innerSize, Panel } from './frame';
import { ShotLog } from './shot-log';

const LEAST_COLUMNS_FOR_BOTH = 38;
const LEAST_LOG_COLUMNS = 16;
const LOG_SHARE = 0.33;
const LEAST_ROWS_FOR_PLOT = 20;
const PLOT_SHARE = 0.42;

/** One bar a shot, as high as the hits made by then. */
function HitPlot({ attack, size }: { attack: Attack; size: Size }): ReactElement {
  const { columns, rows } = innerSize(size);
  const places = placeCount(attack.sees.rules);
  let hits = 0;
  const shares = attack.sees.answers.map(({ outcome }) => {
    hits += Number(outcome !== 'miss');
    return hits / places;
  });
  const bars = barChart(shares.length > columns ? stretched(shares, columns) : shares, rows);
  const axis = (row: number): string => (row === 0 || row === rows - 1 ? '┄' : ' ').repeat(columns);
  const lines = bars.map((text, row): Line => [span(text, 'hit'), span(axis(row).slice(text.length), 'muted')]);
  return (
    <Panel
      size={size}
      title={[span('Hits', 'strong')]}
      lines={lines}
      footer={[span(`${hits} of ${places}`, 'muted')]}
    />
  );
}

type Props = { readonly sees: Observation; readonly size: Size; other(size: Size): ReactElement };

/** The fleet and, where there is room, a narrower column beside it. */
export function BesideFleet({ sees, size, other }: Props): ReactElement {
  if (size.columns < LEAST_COLUMNS_FOR_BOTH) return <FleetPanel sees={sees} size={size} />;
  const columns = Math.max(LEAST_LOG_COLUMNS, Math.round(size.columns * LOG_SHARE));
  return (
    <Box columnGap={1}>
      <FleetPanel sees={sees} size={{ ...size, columns: size.columns - columns - 1 }} />
      {other({ ...size, columns })}
    </Box>
  );
}

export function Panels({ attack, size }: { attack: Attack; size: Size }): ReactElement {
  const plotRows = size.rows >= LEAST_ROWS_FOR_PLOT && attack.shotCount > 0 ? Math.round(size.rows * PLOT_SHARE) : 0;
  const shots = ({ columns, rows }: Size): ReactElement => (
    <Box flexDirection="column">
      <ShotLog attack={attack} size={{ columns, rows: rows - plotRows }} />
      {plotRows > 0 && <HitPlot attack={attack} size={{ columns, rows: plotRows }} />}
    </Box>
  );
  return <BesideFleet sees={attack.sees} size={size} other={shots} />;
}
