import { Box } from 'ink';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { clamp, range } from '../../common/numbers';
import type { Confirmation } from '../../controls/confirmation';
import { note } from '../../words/note';
import { planChrome } from '../layout/chrome';
import { blank, widthOf } from '../layout/line';
import { noteLines } from '../layout/messages';
import type { Button } from './choices';
import { buttonLine } from './choices';
import { LookContext, useLook, useView, useWiring, WiringContext } from './context';
import { DrawnFrame } from './drawn-frame';
import { Panel, type PanelProps } from './frame';
import { Rows } from './rows';

const QUESTION_COLUMNS = 54;

/** Draws its children faded, and out of the mouse's reach. */
export function Faded({ children }: { children: ReactNode }): ReactElement {
  const look = useLook();
  const { viewports } = useWiring().drawnFrame;
  const faded = useMemo(() => ({ ...look, isFaded: true }), [look]);
  const wiring = useMemo(() => ({ drawnFrame: new DrawnFrame(viewports), dispatch: () => {} }), [viewports]);
  return (
    <WiringContext value={wiring}>
      <LookContext value={faded}>{children}</LookContext>
    </WiringContext>
  );
}

/** A panel in the middle of the frame, over whatever is there. It stays within the first `rows` under the header. */
export function CentredPanel({ rows, ...panel }: PanelProps & { rows: number }): ReactElement {
  const { width, middleRows } = planChrome(useView().window);
  const { size } = panel;
  const margin = Math.min(1, (width - size.columns) >> 1);
  return (
    <Box
      position="absolute"
      marginLeft={(width - size.columns) >> 1}
      marginTop={clamp((middleRows - size.rows) >> 1, 0, rows - size.rows)}
    >
      <Box position="absolute" marginLeft={-margin} width={size.columns + 2 * margin}>
        <Rows lines={range(size.rows).map(() => [blank(size.columns + 2 * margin)])} />
      </Box>
      <Panel {...panel} isActive={true} />
    </Box>
  );
}

export function QuestionDialog({ question }: { question: Confirmation }): ReactElement {
  const { scene, look, window } = useView();
  const { width, middleRows } = planChrome(window);
  const room = Math.min(QUESTION_COLUMNS, width - 4);
  const refusals = scene.notes.filter(({ tone }) => tone === 'refusal');
  const buttons = question.replies.map(({ label }): Button => ({ label, action: { type: 'command', line: label } }));
  const lines = [
    ...noteLines(look, [note(question.text), ...refusals], room),
    [],
    buttonLine(buttons, question.chosen),
  ];
  const size = { columns: Math.max(...lines.map(widthOf)) + 4, rows: lines.length + 2 };
  return <CentredPanel size={size} rows={middleRows} title={[]} lines={lines} />;
}
