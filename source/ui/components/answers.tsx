import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../common/numbers';
import type { Cell } from '../../engine/cell';
import { cellName } from '../../engine/cell';
import type { Answer, Observation } from '../../engine/observation';
import type { Rules } from '../../engine/rules';
import type { Line } from '../layout/line';
import { clickable, span, wrap } from '../layout/line';
import type { Size } from '../layout/viewport';
import { listRow } from './choices';
import { FleetPanel } from './fleet';
import { innerSize, Panel } from './frame';

/** Wide enough for "100 Z26 sunk 26". */
const ANSWER_COLUMNS = 19;
const LEAST_COLUMNS_FOR_BOTH = 38;

type Props = {
  readonly sees: Observation;
  readonly answers: readonly Answer[];
  readonly size: Size;
  readonly title: string;
  readonly whileEmpty: string;
  /** Where answers can be chosen: the cell whose answer is selected. */
  readonly aim?: Cell;
};

/** A ship's length stands after the outcome, unless the sea shows its hull. */
function answerRow(rules: Rules, number: number, { cell, outcome, length, sunkShip }: Answer): Line {
  return [
    span(`${String(number).padStart(2)} `, 'muted'),
    span(cellName(rules, cell).padEnd(4)),
    span(length && !sunkShip ? `${outcome} ${length}` : outcome, outcome === 'miss' ? 'muted' : 'hit'),
  ];
}

function AnswerList({ sees: { rules }, answers, size, title, whileEmpty, aim }: Props): ReactElement {
  const { columns, rows } = innerSize(size);
  const aimed = answers.findIndex(({ cell }) => cell === aim);
  const first = clamp(answers.length - rows, 0, aimed < 0 ? answers.length : aimed);
  const lines = answers.slice(first).map((answer, index) => {
    const { cell } = answer;
    const line = answerRow(rules, first + index + 1, answer);
    if (aim === undefined) return line;
    return clickable(listRow(line, cell === aim, columns, ''), { type: 'press', key: 'click', cell });
  });
  return (
    <Panel
      size={size}
      title={[span(title, 'strong')]}
      lines={lines.length > 0 ? lines : wrap(whileEmpty, columns, 'muted')}
      more={{ up: aim !== undefined && first > 0 }}
    />
  );
}

/** The fleet and, where there is room beside it, the latest answers. */
export function FleetAndAnswers(props: Props): ReactElement {
  const { sees, size } = props;
  if (size.columns < LEAST_COLUMNS_FOR_BOTH) return <FleetPanel sees={sees} size={size} />;
  return (
    <Box columnGap={1}>
      <FleetPanel sees={sees} size={{ ...size, columns: size.columns - ANSWER_COLUMNS - 1 }} />
      <AnswerList {...props} size={{ ...size, columns: ANSWER_COLUMNS }} />
    </Box>
  );
}
