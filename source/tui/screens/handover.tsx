import { Box } from 'ink';
import type { ReactElement } from 'react';
import { nameOf, rivalShotsNote } from '../../messages/duel';
import { playerSide, rivalShots, type SeenMatch } from '../../records/match';
import type { Handover } from '../../session/state';
import { Frame, innerSize } from '../components/frame';
import { Page, usePage } from '../components/page';
import { Rows } from '../components/rows';
import { centred, span, wrap } from '../layout/line';

/** Shows neither ocean. The last turn's results are for both to see. */
export function HandoverScreen({ handover: { match, toPlace } }: { handover: Handover<SeenMatch> }): ReactElement {
  const page = usePage('usual');
  const { columns: width, rows } = innerSize(page.size);
  const player = nameOf(match, toPlace.at(0) ?? playerSide(match));
  const shots = rivalShots(match);
  const lines = [
    ...(shots.length > 0 ? [...wrap(rivalShotsNote(match, shots).text, width), []] : []),
    ...wrap(`Pass the keyboard to ${player}.`, width, 'accent'),
    [],
    ...wrap(`${player}: press Space to ${toPlace.length > 0 ? 'place your fleet' : 'take your turn'}.`, width),
  ];
  return (
    <Page page={page} header={{ match }}>
      <Frame size={page.size} title={[span('Hand-over', 'strong')]}>
        <Box marginTop={Math.floor((rows - lines.length) / 2)}>
          <Rows lines={lines.map((line) => centred(line, width))} />
        </Box>
      </Frame>
    </Page>
  );
}
