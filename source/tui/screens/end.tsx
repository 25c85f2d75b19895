import type { ReactElement } from 'react';
import { isOneRow } from '../../engine/cell';
import { isDuel, winnerOf } from '../../engine/turns';
import { hitArray, seaArray } from '../../messages/arrays';
import { parLine } from '../../messages/coach';
import { recordLine, shareLines } from '../../messages/history';
import { note } from '../../messages/note';
import { resultLines } from '../../messages/result';
import { playerSeat, playerSide, rulesOf, type SeenMatch } from '../../records/match';
import type { Battle } from '../../session/state';
import { innerSize, Panel } from '../components/frame';
import { Rows } from '../components/rows';
import { SeaScreen } from '../components/sea-screen';
import { battleHeader, Companion, TargetOcean, useBattlePlan } from '../components/seas';
import { useView } from '../context';
import { span, wrap } from '../layout/line';
import type { SeaPlan } from '../layout/plan';
import { sceneNotes } from '../notes';

function Aftermath({ battle, plan }: { battle: Battle<SeenMatch>; plan: SeaPlan }): ReactElement {
  const { match } = battle;
  const { side, width, indent } = plan;
  const seat = playerSeat(match);
  if (side && isOneRow(rulesOf(match)) && !isDuel(match)) {
    const arrays = [seaArray(seat, false), hitArray(seat, false)].flatMap((text) => wrap(text, width - indent));
    return <Rows lines={arrays.length < side.rows ? [[], ...arrays] : arrays} height={side.rows} />;
  }
  if (!side || !match.daily || battle.standing === undefined) return <Companion battle={battle} plan={plan} />;
  const lines = shareLines(match).flatMap((text) => wrap(text, innerSize(side).columns));
  const footer = [span('left to copy when you quit', 'muted')];
  return <Panel size={side} title={[span('To share', 'strong')]} lines={lines} footer={footer} />;
}

export function EndScreen({ battle }: { battle: Battle<SeenMatch> }): ReactElement {
  const { scene } = useView();
  const { match, par, standing } = battle;
  const plan = useBattlePlan(battle);
  const isLost = winnerOf(match) !== playerSide(match);
  const remarks = [par !== undefined && parLine(par), standing && recordLine(match, standing, scene.isUnsaved)].filter(
    (text) => text,
  );
  return (
    <SeaScreen
      plan={plan}
      header={battleHeader({ battle, plan })}
      bar={{ prompts: ['Enter "init", "review", "stats" or "quit": ', 'init, review or quit: '], offersCommands: true }}
      headline={resultLines(match).map((text) => note(text, isLost ? 'heading' : 'triumph'))}
      headlineRequired={true}
      notes={[...sceneNotes(scene), ...(remarks.length > 0 ? [note(remarks.join(' '))] : [])]}
    >
      <TargetOcean battle={battle} plan={plan} />
      <Aftermath battle={battle} plan={plan} />
    </SeaScreen>
  );
}
