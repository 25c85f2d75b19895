import type { ReactElement } from 'react';
import { lastCell } from '../../engine/game';
import { playerSeat, rivalSeat, rulesOf, type SeenMatch } from '../../records/match';
import { SeaScreen, useSeaPlan } from '../components/sea-screen';
import { OwnOcean } from '../components/seas';
import { useView } from '../context';
import { sceneNotes } from '../notes';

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
      notes={sceneNotes(scene)}
    >
      <OwnOcean match={match} viewport={plan.ocean} />
    </SeaScreen>
  );
}
