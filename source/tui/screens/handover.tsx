import { Box } from 'ink';
import type { ReactElement } from 'react';
import { nameOf, type SeenMatch } from '../../records/match';
import type { Handover } from '../../session/state';
import { clickable } from '../actions';
import { innerSize, TitledBox } from '../components/frame';
import { Page, usePage } from '../components/page';
import { Rows } from '../components/rows';
import { centred, span, wrap } from '../layout/line';

type Props = { readonly match: SeenMatch; readonly request: string; readonly prompt: string };

/** A page with no sea on it, which stays until Space is pressed. */
export function Curtain({ match, request, prompt }: Props): ReactElement {
  const page = usePage('usual');
  const { columns, rows } = innerSize(page.size);
  const lines = [
    ...wrap(request, columns, 'accent'),
    [],
    ...wrap(prompt, columns).map((line) => clickable(line, { type: 'press', key: ' ' })),
  ];
  return (
    <Page page={page} header={{ match }}>
      <TitledBox size={page.size} title={[span('Hand-over', 'strong')]}>
        <Box marginTop={Math.floor((rows - lines.length) / 2)}>
          <Rows lines={lines.map((line) => centred(line, columns))} />
        </Box>
      </TitledBox>
    </Page>
  );
}

export function HandoverScreen({ handover: { match, toPlace } }: { handover: Handover<SeenMatch> }): ReactElement {
  const player = nameOf(match, toPlace[0]);
  return (
    <Curtain match={match} request={`Pass the keyboard to ${player}.`} prompt={`${player}: press Space to place.`} />
  );
}
