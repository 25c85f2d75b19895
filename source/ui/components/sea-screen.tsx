import { Box } from 'ink';
import { type ReactElement, type ReactNode, useLayoutEffect } from 'react';
import type { KeyEntry } from '../../controls/keys';
import { isOneRow } from '../../engine/cell';
import type { Note } from '../../words/note';
import type { Subject } from '../layout/beside';
import type { Line } from '../layout/line';
import { fit } from '../layout/line';
import { noteLines } from '../layout/messages';
import { planSea, type SeaPlan } from '../layout/plan';
import { inCharset } from '../theme/theme';
import type { BarProps } from './command-bar';
import { useView, useWiring } from './context';
import type { HeaderProps } from './header';
import { messageArea } from './message-area';
import { Chrome } from './page';
import { Rows } from './rows';

const USUAL_MESSAGE_ROWS = 3;

/** Plans the window round a sea, which scrolls on from where it was. */
export function useSeaPlan(subject: Subject): SeaPlan {
  const { window, look } = useView();
  const { drawnFrame } = useWiring();
  const { viewports } = drawnFrame;
  const headline = subject.headline.map((text) => inCharset(look, text));
  const plan = planSea({ ...subject, headline }, window, { ocean: viewports.get('ocean'), own: viewports.get('own') });
  useLayoutEffect(() => {
    viewports.set('ocean', plan.ocean);
    if (plan.own) viewports.set('own', plan.own);
  });
  return plan;
}

type Props = {
  readonly plan: SeaPlan;
  readonly header: HeaderProps;
  readonly bar?: BarProps;
  readonly hints?: readonly KeyEntry[];
  readonly headline: readonly Note[];
  /** Whether the headline joins the messages when it has no room of its own. */
  readonly headlineRequired: boolean;
  readonly notes: readonly Note[];
  /** A banner takes the place of the messages, which then take that of the headline. */
  readonly banner?: readonly Line[];
  /** The ocean, and what stands beside or below it. */
  readonly children: ReactNode;
};

/** The shape that every screen with an ocean has. Where rows are few, a long message covers the ocean's lower border. */
export function SeaScreen({
  plan,
  header,
  bar,
  hints,
  headline,
  headlineRequired,
  notes,
  banner: offered,
  children,
}: Props): ReactElement {
  const view = useView();
  const { look } = view;
  const banner = view.scene.question ? undefined : offered;
  const headlineLines =
    banner && notes.length > 0
      ? messageArea(view, notes, { columns: plan.contentWidth, rows: plan.headlineRows })
      : noteLines(look, headline, plan.contentWidth);
  const hasRoom = headlineLines.length <= plan.headlineRows;
  const said = headlineRequired && !hasRoom ? [...headline, ...notes] : notes;
  const rows = plan.messageRows + Number(plan.messageRows < USUAL_MESSAGE_ROWS);
  const messages = banner ?? messageArea(view, said, { columns: plan.contentWidth, rows });
  const covered = Math.max(0, messages.length - plan.messageRows);
  return (
    <Chrome header={{ saysTurn: !hasRoom, ...header }} bar={bar} hints={hints}>
      <Box flexDirection="column" alignSelf="center" marginTop={plan.top} width={plan.contentWidth}>
        <Box flexDirection="column" paddingTop={Math.min(1, plan.gaps)} paddingBottom={Math.max(0, plan.gaps - 1)}>
          <Rows lines={hasRoom ? headlineLines : []} height={plan.headlineRows} />
        </Box>
        <Box
          flexDirection={isOneRow(plan.ocean.sea) ? 'column' : 'row'}
          columnGap={1}
          paddingLeft={plan.indent}
          height={plan.bodyRows}
          marginBottom={-covered}
        >
          {children}
        </Box>
        <Rows lines={messages.map((line, row) => (row < covered ? fit(line, plan.contentWidth) : line))} />
      </Box>
    </Chrome>
  );
}
