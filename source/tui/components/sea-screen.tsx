import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Note } from '../../session/state';
import type { View } from '../view';
import { Chrome } from './chrome';
import { messageLines, noteLines } from './messages';
import { Rows } from './rows';

type Props = {
  readonly view: View;
  readonly headline: readonly Note[];
  /** Whether the headline joins the messages when it has no room of its own. */
  readonly insists: boolean;
  readonly ocean: ReactElement;
  readonly side: ReactElement | undefined;
  readonly notes: readonly Note[];
};

/** The shape that every screen with an ocean has. A long message borrows the key bar's row. */
export function SeaScreen({ view, headline, insists, ocean, side, notes }: Props): ReactElement {
  const { layout } = view;
  const headlineLines = noteLines(view, headline);
  const hasRoom = headlineLines.length <= layout.headlineRows;
  const said = insists && !hasRoom ? [...headline, ...notes] : notes;
  const messages = messageLines(view, said, layout.messageRows + (layout.boxedBar ? 0 : 1));
  const below = layout.side?.below;
  return (
    <Chrome view={view} hasKeyBar={messages.length <= layout.messageRows}>
      <Box flexDirection="column" paddingTop={Math.min(1, layout.gaps)} paddingBottom={Math.max(0, layout.gaps - 1)}>
        <Rows lines={hasRoom ? headlineLines : []} height={layout.headlineRows} />
      </Box>
      <Box flexDirection={below ? 'column' : 'row'} columnGap={1} paddingLeft={layout.indent} height={layout.bodyRows}>
        {ocean}
        {side}
      </Box>
      <Rows lines={messages} height={Math.max(messages.length, layout.messageRows)} />
    </Chrome>
  );
}
