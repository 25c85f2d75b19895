import type { ReactElement } from 'react';
import { lastCell } from '../../../engine/game';
import { otherSide } from '../../../engine/turns';
import { nameOf, playerSeat, playerSide, rivalSeat, rulesOf, type SeenMatch } from '../../../records/match';
import { useView } from '../../../ui/components/context';
import { SeaScreen, useSeaPlan } from '../../../ui/components/sea-screen';
import { Curtain } from './handover';
import { OwnOcean } from './seas';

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
      header={{ match, counts: 'own ships' }}
      headline={[]}
      headlineRequired={false}
      notes={scene.notes}
    >
      <OwnOcean match={match} viewport={plan.ocean} isAlone={true} />
    </SeaScreen>
  );
}
