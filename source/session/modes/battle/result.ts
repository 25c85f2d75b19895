import { clamp } from '../../../common/numbers';
import { stepWithin } from '../../../engine/cell';
import { isDuel } from '../../../engine/turns';
import { type PublicMatch, playerSeat, rulesOf } from '../../../records/match';
import { ARROWS, type Binding, HELP_KEY, MENU_KEY, QUIT_KEY, stepOf } from '../../input/controls';
import { rivalIn } from '../../rivals/rivals';
import type { Battle, Session } from '../../state';
import { withMode } from '../stack';
import { aimAt } from './shots';

// The keys of a finished game, whose result card lists what to do next.

export type NextStep = { readonly command: string; readonly label: string };

function anotherGame(match: PublicMatch, state: Session): NextStep {
  if (!isDuel(match)) return { command: 'init', label: match.daily ? 'Play a new fleet' : 'Play again' };
  return rivalIn(match).status(state).isGone
    ? { command: 'host', label: 'Invite again' }
    : { command: 'rematch', label: 'Play a rematch' };
}

export function nextSteps(match: PublicMatch, state: Session): NextStep[] {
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

/** The keys of a card's list. No step is chosen at first, so that a held Enter does nothing. */
export function stepKeys(
  steps: readonly NextStep[],
  chosen: number | undefined,
  choose: (state: Session, chosen: number) => Session,
): Binding[] {
  const step = chosen === undefined ? undefined : steps.at(chosen);
  const arrows: Binding = {
    // Left and Right suit a list of one line. They never start choosing, or a player who is sweeping a row
    // with Right and Enter would begin the next game before seeing the result.
    keys: step ? ['up', 'down', 'left', 'right'] : ['up', 'down'],
    label: '↑↓',
    hint: 'choose',
    help: 'choose what to do next',
    does(state, press) {
      const { rows, columns } = stepOf(press);
      return choose(state, chosen === undefined ? 0 : clamp(chosen + rows + columns, 0, steps.length - 1));
    },
  };
  return step ? [arrows, { keys: ['enter'], label: 'Enter', hint: step.command, does: step }] : [arrows];
}

export function resultKeys(battle: Battle, state: Session): Binding[] {
  const { match, cursor, isCardHidden } = battle;
  const choose = (now: Session, chosen: number): Session => withMode(now, { ...battle, chosen });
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
