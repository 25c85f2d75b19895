import { Box } from 'ink';
import type { ReactElement } from 'react';
import { nameOf, type SeenMatch } from '../../../records/match';
import { innerSize, TitledBox } from '../../../ui/components/frame';
import { Page, usePage } from '../../../ui/components/page';
import { Rows } from '../../../ui/components/rows';
import { clickable } from '../../../ui/layout/actions';
import { centred, span, wrap } from '../../../ui/layout/line';
import type { Handover } from '../state/modes';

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
