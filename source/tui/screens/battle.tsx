import type { ReactElement } from 'react';
import { aimedLine, turnLine } from '../../messages/battle/duel';
import { openingLines, RESIGN_PROMPT, resignQuestion, shotPrompt } from '../../messages/battle/game';
import { FOR_A_RANDOM_FLEET } from '../../messages/coach/odds';
import { waitingLine } from '../../messages/network/link';
import { note } from '../../messages/note';
import { isPlacedByRival, playerSeat, type SeenMatch } from '../../records/match';
import type { Battle, Resignation } from '../../session/state';
import { heatHeadline } from '../components/legend';
import { SeaScreen } from '../components/sea-screen';
import { battleHeader, SidePanel, TargetOcean, useBattlePlan } from '../components/seas';
import { useView } from '../context';
import type { Line } from '../layout/line';
import { blank, joined, span } from '../layout/line';
import { linkStatusNotes, sceneNotes } from '../notes';

type Props = { readonly battle: Battle<SeenMatch>; readonly question?: Resignation };

function replyButtons({ isYesChosen }: Resignation): Line {
  const button = (line: string, isChosen: boolean): Line => [
    span(isChosen ? `‹${line}›` : ` ${line} `, isChosen ? 'selected' : 'accent', { type: 'submit', line }),
  ];
  return joined([button('play on', !isYesChosen), button('give up', isYesChosen)], blank(2));
}

export function BattleScreen({ battle, question }: Props): ReactElement {
  const { match, waiting } = battle;
  const plan = useBattlePlan(battle);
  const { sees, shotCount } = playerSeat(match);
  const { scene } = useView();
  const trouble = linkStatusNotes(scene, plan.boxedBar);
  const whose = turnLine(match) ?? (trouble.length > 0 ? undefined : waitingLine(match));
  const turn = waiting.length > 0 ? aimedLine(match, waiting, battle.isArmed) : whose;
  const said = [...sceneNotes(scene), ...trouble];
  const needsCaveat = battle.heat && isPlacedByRival(match) && !said.some(({ text }) => text === FOR_A_RANDOM_FLEET);
  const notes = needsCaveat ? [...said, note(FOR_A_RANDOM_FLEET)] : said;
  const headline = battle.heat && battle.advice ? [heatHeadline(battle.advice, sees)] : openingLines(match);
  return (
    <SeaScreen
      plan={plan}
      header={battleHeader({ battle, plan })}
      bar={{
        prompts: question ? [RESIGN_PROMPT] : [shotPrompt(match), 'Position or command: '],
      }}
      headline={headline.map((text) => note(text))}
      headlineRequired={shotCount === 0 && notes.length === 0 && !turn && !question}
      notes={question ? [note(resignQuestion(match), 'heading')] : turn ? [...notes, note(turn)] : notes}
      buttons={question && replyButtons(question)}
    >
      <TargetOcean battle={battle} plan={plan} />
      <SidePanel battle={battle} plan={plan} />
    </SeaScreen>
  );
}
