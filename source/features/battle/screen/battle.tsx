import type { ReactElement } from 'react';
import type { KeyEntry } from '../../../controls/keys';
import { cellName } from '../../../engine/cell';
import { isDuel } from '../../../engine/turns';
import { isOver, isPlacedByRival, isRivalsTurn, nameOf, playerSeat, playerSide } from '../../../records/match';
import type { View } from '../../../ui/components/context';
import { type Scene, useView } from '../../../ui/components/context';
import { heatHeadline } from '../../../ui/components/legend';
import { SeaScreen } from '../../../ui/components/sea-screen';
import type { SeaPlan } from '../../../ui/layout/plan';
import { turnWords } from '../../../words/game';
import { type Note, note } from '../../../words/note';
import { FOR_A_RANDOM_FLEET } from '../../../words/odds';
import type { SeenBattle } from '../state/seen';
import { aimedLine, turnLine } from '../words/duel';
import { openingLines, shotPrompt } from '../words/game';
import { awaitedLine, waitingLine } from '../words/link';
import { linkStatusNotes } from '../words/screen-notes';
import { invitationBanner } from './invitation';
import { hasArrays, SidePanel, TargetOcean, useBattlePlan, WithLog, withoutLoggedChat } from './seas';

/** A duel's says whose turn it is. The opening lines of a solo game go with its first shot. */
function headlineOf({ match, heat, advice }: SeenBattle, aims: View['aims']): Note[] {
  const { sees, shotCount } = playerSeat(match);
  if (isOver(match)) return [];
  if (heat && advice) return [note(heatHeadline(advice, sees))];
  if (aims?.length)
    return [note(`${nameOf(match, 1)} aims at ${aims.map((cell) => cellName(sees.rules, cell)).join(' ')}…`)];
  if (isDuel(match))
    return [note(turnLine(match) ?? `${turnWords(match)}.`, isRivalsTurn(match) ? 'plain' : 'heading')];
  return shotCount === 0 ? openingLines(match).map((text) => note(text)) : [];
}

/** The shots that are aimed, and else whose turn it is, unless the headline says so. */
function turnNote(battle: SeenBattle, plan: SeaPlan, hasTrouble: boolean): string | undefined {
  const { match, waiting } = battle;
  if (waiting.length > 0) return aimedLine(match, waiting, battle.isArmed);
  const isInHeadline = plan.headlineRows > 0 && !(battle.heat && battle.advice);
  const wait = hasTrouble ? undefined : waitingLine(match);
  return isInHeadline ? wait && awaitedLine(match) : (turnLine(match) ?? wait);
}

/** Tab leads to whatever of the log and the player's own sea is not on the screen. */
function hintsFor(scene: Scene, { own, ownSketch, log }: SeaPlan): KeyEntry[] {
  const hint = own || ownSketch ? (log ? undefined : 'log') : 'log, your sea';
  return scene.keys.map((key) =>
    key.keys.includes('tab') && key.hint && scene.bar.text === ''
      ? { ...key, hint, briefHint: 'your sea', isEssential: !own && !ownSketch }
      : key,
  );
}

export function BattleScreen({ battle }: { battle: SeenBattle }): ReactElement {
  const { match } = battle;
  const plan = useBattlePlan(battle);
  const { scene, aims } = useView();
  const banner = invitationBanner(battle, scene.notes, plan);
  const trouble = banner ? [] : linkStatusNotes(battle, scene.notes, { isRoomy: plan.boxedBar });
  const turn = isOver(match) ? undefined : turnNote(battle, plan, trouble.length > 0 || banner !== undefined);
  const said = [...withoutLoggedChat(scene.notes, plan.log !== undefined), ...trouble];
  const needsCaveat = battle.heat && isPlacedByRival(match) && !said.some(({ text }) => text === FOR_A_RANDOM_FLEET);
  const notes = [...said, ...(needsCaveat ? [note(FOR_A_RANDOM_FLEET)] : []), ...(turn ? [note(turn)] : [])];
  // At one keyboard each sea keeps its place as the turn passes, if both have cells of one size.
  const isSwapped = playerSide(match) === 1 && plan.own?.cell === plan.ocean.cell;
  const seas = [
    <TargetOcean key="target" battle={battle} plan={plan} />,
    <SidePanel key="side" battle={battle} plan={plan} />,
  ];
  return (
    <SeaScreen
      plan={
        hasArrays(match)
          ? { ...plan, bodyRows: plan.ocean.frame.rows, messageRows: plan.messageRows + (plan.side?.rows ?? 0) }
          : plan
      }
      header={{ match, hasCounters: true }}
      bar={{ prompts: [shotPrompt(match), 'Position or command: '] }}
      hints={hintsFor(scene, plan)}
      headline={headlineOf(battle, aims)}
      headlineRequired={aims !== undefined || (playerSeat(match).shotCount === 0 && notes.length === 0)}
      notes={notes}
      banner={banner}
    >
      <WithLog battle={battle} plan={plan}>
        {isSwapped ? seas.toReversed() : seas}
      </WithLog>
    </SeaScreen>
  );
}
