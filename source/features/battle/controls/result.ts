import { ARROWS, type Binding, HELP_KEY, MENU_KEY, QUIT_KEY, stepOf } from '../../../controls/keys';
import { type NextStep, stepKeys } from '../../../controls/next-steps';
import { withMode } from '../../../controls/update';
import { stepWithin } from '../../../engine/cell';
import { isDuel } from '../../../engine/turns';
import { type PublicMatch, playerSeat, rulesOf } from '../../../records/match';
import { rivalIn } from '../rivals/rivals';
import type { Battle } from '../state/modes';
import type { BattleUpdate } from '../state/update';
import { aimAt } from './shots';

// The keys of a finished game, whose result card lists what to do next.

function anotherGame(match: PublicMatch, state: BattleUpdate): NextStep {
  if (!isDuel(match)) return { command: 'init', label: match.daily ? 'Play a new fleet' : 'Play again' };
  return rivalIn(match).status(state).isGone
    ? { command: 'host', label: 'Invite again' }
    : { command: 'rematch', label: 'Play a rematch' };
}

export function nextSteps(match: PublicMatch, state: BattleUpdate): NextStep[] {
  const lessons = [
    { command: 'review', label: 'Learn from this game' },
    { command: 'retry', label: 'Retry your mistakes' },
  ];
  return [
    anotherGame(match, state),
    ...(playerSeat(match).shotCount > 0 ? lessons : []),
    { command: 'share', label: isDuel(match) ? 'Share the result' : 'Challenge a friend' },
  ];
}

export function resultKeys(battle: Battle, state: BattleUpdate): Binding<BattleUpdate>[] {
  const { match, cursor, isCardHidden } = battle;
  const choose = (now: BattleUpdate, chosen: number): BattleUpdate => withMode(now, { ...battle, chosen });
  return [
    ...(isCardHidden ? [] : stepKeys(nextSteps(match, state), battle.chosen, choose)),
    {
      keys: [' '],
      label: 'Space',
      hint: isCardHidden ? 'result' : 'sea',
      help: 'hide or show the result',
      does: (now) => withMode(now, { ...battle, isCardHidden: !isCardHidden }),
    },
    {
      keys: ARROWS,
      label: 'arrows',
      does: (now, press) => aimAt(now, battle, stepWithin(rulesOf(match), cursor, stepOf(press))),
    },
    MENU_KEY,
    HELP_KEY,
    QUIT_KEY,
  ];
}
