import { toDeferred, UNAVAILABLE } from '../../../common/result';
import { hidingTask, type Judgement, parTask, reviewTask, scoreTask } from '../../../controls/judging';
import {
  ARROWS,
  type Binding,
  HELP_KEY,
  MENU_KEY,
  type NextStep,
  QUIT_KEY,
  stepKeys,
  stepOf,
} from '../../../controls/keys';
import { withMode } from '../../../controls/update';
import { stepWithin } from '../../../engine/cell';
import { isDuel, otherSide } from '../../../engine/turns';
import { LEVELS } from '../../../opponents/roster';
import type { Listing } from '../../../records/choosing';
import {
  isWonHere,
  keyboardSides,
  type PublicMatch,
  playerSeat,
  playerSide,
  redact,
  rivalOf,
  rulesOf,
} from '../../../records/match';
import { standingOf } from '../../../records/statistics/solo';
import type { Summary } from '../../../records/summary';
import { rivalIn } from '../rivals/rivals';
import type { Battle } from '../state/modes';
import { type BattleTask, type BattleUpdate, task } from '../state/update';
import { duelKeys } from './duel-keys';
import { aimAt } from './shots';

// The keys of a finished game, whose result card lists what to do next.

function anotherGame(match: PublicMatch, state: BattleUpdate): NextStep {
  if (!isDuel(match)) return { command: 'init', label: match.daily ? 'Play a new fleet' : 'Play again' };
  if (rivalOf(match) === 'bot' && !state.bot) return { command: 'init', label: 'Play alone' };
  const { isGone, rematch } = rivalIn(match).status(state);
  if (isGone) return { command: 'host', label: 'Invite again' };
  return { command: 'rematch', label: rematch === 'offered' ? 'Accept the rematch' : 'Play a rematch' };
}

export function nextSteps(match: PublicMatch, state: BattleUpdate): NextStep[] {
  const lessons = [
    { command: 'review', label: 'Learn from this game' },
    { command: 'retry', label: 'Retry your mistakes' },
  ];
  const level = (LEVELS as readonly unknown[]).indexOf(rivalOf(match));
  const next = level >= 0 && isWonHere(match) ? LEVELS.at(level + 1) : undefined;
  return [
    ...(next ? [{ command: `vs ${next}`, label: `Take on ${next === 'admiral' ? 'the admiral' : next}` }] : []),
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
      isEssential: true,
      help: 'hide or show the result',
      does: (now) => withMode(now, { ...battle, isCardHidden: !isCardHidden }),
    },
    {
      keys: ARROWS,
      label: 'arrows',
      does: (now, press) => aimAt(now, battle, stepWithin(rulesOf(match), cursor, stepOf(press))),
    },
    MENU_KEY,
    ...duelKeys(match, state),
    HELP_KEY,
    QUIT_KEY,
  ];
}

export function withDailies(state: BattleUpdate, summaries: readonly Summary[]): BattleUpdate {
  return { ...state, dailies: summaries.filter(({ daily }) => daily) };
}

function standingTask(battle: Battle, state: BattleUpdate): BattleTask[] {
  const { match, standing } = battle;
  if (standing.status !== 'pending') return [];
  const done = ({ summaries }: Listing): BattleUpdate =>
    withMode(withDailies(state, summaries), {
      ...battle,
      standing: toDeferred(standingOf(summaries, match, state.context.now)),
    });
  const failed = (): BattleUpdate => withMode(state, { ...battle, standing: UNAVAILABLE });
  return [task(match.id, 'background', { kind: 'list' }, { done, failed })];
}

/** What the end screen has yet to learn. The reviews come before par. */
export function endingTasks(battle: Battle, state: BattleUpdate): BattleTask[] {
  const update = (judgement: Judgement): BattleUpdate => withMode(state, { ...battle, judgement });
  const request = { match: redact(battle.match), judgement: battle.judgement, urgency: 'background', update } as const;
  const side = playerSide(battle.match);
  return [
    ...standingTask(battle, state),
    ...reviewTask(request, side),
    ...(state.context.isSaving ? scoreTask(request) : []),
    ...(isDuel(battle.match) ? reviewTask(request, otherSide(side)) : []),
    ...(battle.judgement.reviews[side].status === 'unavailable' && !isDuel(battle.match) ? [] : parTask(request)),
    ...keyboardSides(battle.match).flatMap((each) => hidingTask(request, each)),
  ];
}
