import type { ReactElement } from 'react';
import { lastCell } from '../../../engine/game';
import { otherSide } from '../../../engine/turns';
import { nameOf, playerSeat, playerSide, rivalSeat, rulesOf, type SeenMatch } from '../../../records/match';
import { useView } from '../../../ui/components/context';
import { Dialog, dialogRoom } from '../../../ui/components/dialog';
import { usePage } from '../../../ui/components/page';
import { SeaScreen, useSeaPlan } from '../../../ui/components/sea-screen';
import { centre, clickable, wrap } from '../../../ui/layout/line';
import type { Handover } from '../state/modes';
import { OwnOcean } from './seas';

type Props = { readonly match: SeenMatch; readonly request: string; readonly prompt: string };

/** A page with no sea on it, which stays until Space is pressed. */
function Curtain({ match, request, prompt }: Props): ReactElement {
  const page = usePage();
  const room = dialogRoom(page, Math.max(request.length, prompt.length) + 4);
  const lines = [
    ...wrap(request, room.columns, 'accent'),
    [],
    ...wrap(prompt, room.columns).map((line) => clickable(line, { type: 'press', key: ' ' })),
  ];
  const centred = lines.map((line) => centre(line, room.columns));
  return <Dialog page={page} room={room} header={{ match }} title="Hand-over" lines={[[], ...centred, []]} />;
}

export function HandoverScreen({ handover: { match, toPlace } }: { handover: Handover<SeenMatch> }): ReactElement {
  const player = nameOf(match, toPlace[0]);
  const request =
    toPlace[0] === 0 ? `${nameOf(match, 1)}, look away.` : `Pass the keyboard to ${player}, and look away.`;
  return <Curtain match={match} request={request} prompt={`${player}: press Space to place.`} />;
}

export function CoveredSeaScreen({ match }: { match: SeenMatch }): ReactElement {
  const [player, other] = [playerSide(match), otherSide(playerSide(match))].map((side) => nameOf(match, side));
  return (
    <Curtain match={match} request={`${other}, look away.`} prompt={`${player}: press Space to see your ships.`} />
  );
}

export function OwnSeaScreen({ match }: { match: SeenMatch }): ReactElement {
  const { scene } = useView();
  const plan = useSeaPlan({
    sea: rulesOf(match),
    focus: lastCell(rivalSeat(match) ?? playerSeat(match)),
    headline: [''],
  });
  return (
    <SeaScreen
      plan={plan}
      header={{ match, hasCounters: true }}
      headline={[]}
      headlineRequired={false}
      notes={scene.notes}
    >
      <OwnOcean match={match} viewport={plan.ocean} isAlone={true} />
    </SeaScreen>
  );
}
