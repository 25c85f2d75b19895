import type { ReactElement } from 'react';
import { isDuel } from '../../../engine/turns';
import { isPlacedByRival, isRivalsTurn, playerSeat, playerSide } from '../../../records/match';
import { buttonLine } from '../../../ui/components/choices';
import { useView } from '../../../ui/components/context';
import { heatHeadline } from '../../../ui/components/legend';
import { SeaScreen } from '../../../ui/components/sea-screen';
import type { Line } from '../../../ui/layout/line';
import { turnWords } from '../../../words/game';
import { note } from '../../../words/note';
import { FOR_A_RANDOM_FLEET } from '../../../words/odds';
import type { Resignation } from '../state/modes';
import type { SeenBattle } from '../state/seen';
import { aimedLine, contestLine, turnLine } from '../words/duel';
import { openingLines, RESIGN_PROMPT, resignQuestion, shotPrompt } from '../words/game';
import { RIVALS_TURN, waitingLine } from '../words/link';
import { linkStatusNotes } from '../words/screen-notes';
import { battleHeader, SidePanel, TargetOcean, useBattlePlan } from './seas';

type Props = { readonly battle: SeenBattle; readonly question?: Resignation };

function replyButtons({ isYesChosen, isAbandoning }: Resignation): Line {
  const replies = ['play on', isAbandoning ? 'abandon' : 'give up'];
  return buttonLine(
    replies.map((line) => ({ label: line, action: { type: 'submit', line } })),
    Number(isYesChosen),
  );
}

export function BattleScreen({ battle, question }: Props): ReactElement {
  const { match, waiting } = battle;
  const plan = useBattlePlan(battle);
  const { sees, shotCount } = playerSeat(match);
  const { scene } = useView();
  const trouble = linkStatusNotes(battle, scene.notes, plan.boxedBar);
  const isPlain = (line: string | undefined): boolean => line === RIVALS_TURN || line === `${turnWords(match)}.`;
  const turnOrWait = turnLine(match) ?? (trouble.length > 0 ? undefined : waitingLine(match));
  // The headline says whose turn it is, where there is room for one.
  const whose = plan.headlineRows > 0 && isPlain(turnOrWait) ? undefined : turnOrWait;
  const turn = waiting.length > 0 ? aimedLine(match, waiting, battle.isArmed) : whose;
  const said = [...scene.notes, ...trouble];
  const needsCaveat = battle.heat && isPlacedByRival(match) && !said.some(({ text }) => text === FOR_A_RANDOM_FLEET);
  const notes = needsCaveat ? [...said, note(FOR_A_RANDOM_FLEET)] : said;
  const usual = isDuel(match)
    ? [note(contestLine(match), isRivalsTurn(match) ? 'plain' : 'heading')]
    : openingLines(match).map((text) => note(text));
  const headline = battle.heat && battle.advice ? [note(heatHeadline(battle.advice, sees))] : usual;
  // At one keyboard each sea keeps its place as the turn passes, if both have cells of one size.
  const isSwapped = playerSide(match) === 1 && plan.own?.cell === plan.ocean.cell;
  const seas = [
    <TargetOcean key="target" battle={battle} plan={plan} />,
    <SidePanel key="side" battle={battle} plan={plan} />,
  ];
  return (
    <SeaScreen
      plan={plan}
      header={battleHeader({ battle, plan })}
      bar={{
        prompts: question ? [RESIGN_PROMPT] : [shotPrompt(match), 'Position or command: '],
      }}
      headline={headline}
      headlineRequired={shotCount === 0 && notes.length === 0 && !turn && !question}
      notes={
        question
          ? [note(resignQuestion(match, question.isAbandoning ?? false), 'heading')]
          : turn
            ? [...notes, note(turn)]
            : notes
      }
      buttons={question && replyButtons(question)}
    >
      {isSwapped ? seas.toReversed() : seas}
    </SeaScreen>
  );
}
