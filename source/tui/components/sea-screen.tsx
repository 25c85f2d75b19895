import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Note } from '../../session/state';
import { type Line, wrap } from '../line';
import type { StyleName } from '../theme';
import { type View, worded } from '../view';
import { Chrome } from './chrome';
import { messageLines } from './messages';
import { Rows } from './rows';

type Props = {
  readonly view: View;
  readonly headline: readonly Line[];
  readonly ocean: ReactElement;
  readonly side: ReactElement | undefined;
  readonly notes: readonly Note[];
};

export function headlineOf(view: View, texts: readonly string[], style: StyleName = 'plain'): Line[] {
  return texts.flatMap((text) => wrap(worded(view.look, text), view.layout.width, style));
}

/** The shape that every screen with an ocean has. A long message borrows the key bar's row. */
export function SeaScreen({ view, headline, ocean, side, notes }: Props): ReactElement {
  const { layout } = view;
  const messages = messageLines(view, notes, layout.messageRows + (layout.boxedBar ? 0 : 1));
  const below = layout.side?.below;
  return (
    <Chrome view={view} hasKeyBar={messages.length <= layout.messageRows}>
      <Box flexDirection="column" paddingTop={Math.min(1, layout.gaps)} paddingBottom={Math.max(0, layout.gaps - 1)}>
        <Rows lines={headline} height={layout.headlineRows} />
      </Box>
      <Box flexDirection={below ? 'column' : 'row'} columnGap={1} paddingLeft={layout.indent} height={layout.bodyRows}>
        {ocean}
        {side}
      </Box>
      <Rows lines={messages} height={Math.max(messages.length, layout.messageRows)} />
    </Chrome>
  );
}
