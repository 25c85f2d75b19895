import type { ReactElement } from 'react';
import { answerAt, type Observation } from '../../engine/observation';
import { heatHeading } from '../../messages/coach';
import { turnLine, waitingLine } from '../../messages/duel';
import { openingLines, shotPrompt } from '../../messages/game';
import { note } from '../../messages/note';
import { playerSeat, type SeenMatch } from '../../records/match';
import type { Battle } from '../../session/state';
import type { Advice } from '../../solver/advice';
import { SeaScreen } from '../components/sea-screen';
import { battleHeader, Companion, TargetOcean, useBattlePlan } from '../components/seas';
import { useView } from '../context';
import { sceneNotes } from '../notes';
import { CERTAIN } from '../sea/tiles';

function heatHeadline(advice: Advice, sees: Observation): string {
  const anyCertain = advice.chances.some((chance, cell) => chance === 1 && !answerAt(sees, cell));
  return heatHeading(advice) + (anyCertain ? ` ${CERTAIN} is 100.` : '');
}

export function BattleScreen({ battle }: { battle: Battle<SeenMatch> }): ReactElement {
  const { match, waiting } = battle;
  const plan = useBattlePlan(battle);
  const { sees, shotCount } = playerSeat(match);
  const turn = waiting.length > 0 ? waitingLine(sees.rules, waiting) : turnLine(match);
  const notes = sceneNotes(useView().scene);
  const headline = battle.heat && battle.advice ? [heatHeadline(battle.advice, sees)] : openingLines(match);
  return (
    <SeaScreen
      plan={plan}
      header={battleHeader({ battle, plan })}
      bar={{ prompts: [shotPrompt(match), 'Position or command: '], offers: ['menu', 'hint', 'heat', 'setup'] }}
      headline={headline.map((text) => note(text))}
      headlineRequired={shotCount === 0 && notes.length === 0 && !turn}
      notes={turn ? [...notes, note(turn)] : notes}
    >
      <TargetOcean battle={battle} plan={plan} />
      <Companion battle={battle} plan={plan} />
    </SeaScreen>
  );
}
