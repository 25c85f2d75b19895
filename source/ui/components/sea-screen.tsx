import { Box } from 'ink';
import { type ReactElement, type ReactNode, useLayoutEffect } from 'react';
import type { KeyEntry } from '../../controls/keys';
import type { Note } from '../../words/note';
import type { Line } from '../layout/line';
import { noteLines } from '../layout/messages';
import { planSea, type SeaPlan, type Subject } from '../layout/plan';
import { inCharset } from '../theme/theme';
import type { BarProps } from './command-bar';
import { useView, useWiring } from './context';
import type { HeaderProps } from './header';
import { messageArea } from './message-area';
import { Chrome } from './page';
import { Rows } from './rows';

/** Plans the window round a sea, which scrolls on from where it was. */
export function useSeaPlan(subject: Subject): SeaPlan {
  const { window, look } = useView();
  const { drawnFrame } = useWiring();
  const { viewports } = drawnFrame;
  const headline = subject.headline.map((text) => inCharset(look, text));
  const plan = planSea({ ...subject, headline }, window, { ocean: viewports.get('ocean'), own: viewports.get('own') });
  useLayoutEffect(() => {
    drawnFrame.lastFrame = { window, plan };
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
  /** It takes the place of the messages, which then take that of the headline. */
  readonly banner?: readonly Line[];
  /** The ocean, and what stands beside or below it. */
  readonly children: ReactNode;
};

/** The shape that every screen with an ocean has. A long message borrows the key bar's row. */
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
      ? messageArea(view, notes, { columns: plan.width, rows: plan.headlineRows })
      : noteLines(look, headline, plan.width);
  const hasRoom = headlineLines.length <= plan.headlineRows;
  const said = headlineRequired && !hasRoom ? [...headline, ...notes] : notes;
  const rows = plan.messageRows + (plan.boxedBar ? 0 : 1);
  const messages = banner ?? messageArea(view, said, { columns: plan.width, rows });
  return (
    <Chrome
      plan={plan}
      header={{ saysTurn: !hasRoom, ...header }}
      bar={bar}
      hints={hints}
      hasKeyBar={messages.length <= plan.messageRows}
    >
      <Box flexDirection="column" paddingTop={Math.min(1, plan.gaps)} paddingBottom={Math.max(0, plan.gaps - 1)}>
        <Rows lines={hasRoom ? headlineLines : []} height={plan.headlineRows} />
      </Box>
      <Box
        flexDirection={plan.side?.below ? 'column' : 'row'}
        columnGap={1}
        paddingLeft={plan.indent}
        height={plan.bodyRows}
      >
        {children}
      </Box>
      <Rows lines={messages} height={Math.max(messages.length, plan.messageRows)} />
    </Chrome>
  );
}
