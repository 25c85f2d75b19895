import type { ReactElement } from 'react';
import { range } from '../../engine/numbers';
import { playerSide, rivalVolley } from '../../session/match';
import type { Placing } from '../../session/placing';
import { playerName, rivalShotsNote } from '../../session/words/duel';
import { Frame, innerWidth } from '../components/frame';
import { Page, pageSize } from '../components/page';
import { blank, type Line, span, widthOf, wrap } from '../line';
import type { View } from '../view';

/** Shows neither ocean. The last turn's results are for both to see. */
export function HandoverScreen({ view, next }: { view: View; next: Placing | undefined }): ReactElement {
  const size = pageSize(view);
  const width = innerWidth(size.columns);
  const { match } = view.state;
  const player = playerName(next?.side ?? playerSide(match));
  const volley = rivalVolley(match);
  const words = [
    ...(volley.length > 0 ? [...wrap(rivalShotsNote(match, volley).text, width), []] : []),
    ...wrap(`Pass the keyboard to ${player}.`, width, 'accent'),
    [],
    ...wrap(`${player}: press Space to ${next ? 'place your fleet' : 'take your turn'}.`, width),
  ];
  const above = range(Math.floor((size.rows - 2 - words.length) / 2)).map((): Line => []);
  const centred = words.map((line) => [blank(Math.floor((width - widthOf(line)) / 2)), ...line]);
  return (
    <Page view={view}>
      <Frame size={size} title={[span('Hand-over', 'strong')]} lines={[...above, ...centred]} />
    </Page>
  );
}
