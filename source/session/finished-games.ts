import { isDuel } from '../engine/turns';
import { isOver, playerSeat, SENT_ID, type SeenMatch, seen } from '../records/match';
import type { Use } from '../records/summary';
import { judgementFor, whyUnjudged } from './judging';
import { posing } from './modes/retry';
import { reviewedPeople } from './modes/review';
import { declined, gameMode, opened } from './stack';
import type { Retry, Session } from './state';

/** What can be done with a finished game. */
export function openFinished(state: Session, match: SeenMatch, use: Use): Session {
  if (!isOver(match)) return declined(state, 'review unfinished');
  const judgement = judgementFor(state, match);
  if (use === 'share')
    return isDuel(match) ? declined(state, 'share a duel') : opened(state, { kind: 'share', match, judgement });
  const people = reviewedPeople(match);
  if (people.length === 0) return declined(state, 'nothing to review');
  if (judgement.reviews.includes(null)) return declined(state, whyUnjudged(match));
  if (use === 'review') {
    const own = match.id === SENT_ID && !isDuel(match) ? undefined : null;
    return opened(state, { kind: 'review', match, judgement, side: people[0], step: 0, shipsShown: false, own });
  }
  const reviewed = state.modes.find((mode) => mode.kind === 'review')?.side;
  const side = people.find((person) => person === reviewed) ?? people[0];
  const retry: Retry = {
    kind: 'retry',
    match,
    judgement,
    side,
    index: 0,
    solved: 0,
    cursor: 0,
    isClueShown: false,
    isAnswerShown: false,
  };
  return posing(opened(state, retry), retry);
}

/** The game on the screen is meant or, before a game's first shot, the newest finished one. */
export function askForFinished(state: Session, use: Use): Session {
  const mode = state.modes.findLast((open) => 'match' in open);
  if (mode && 'judgement' in mode && mode.kind !== 'battle') return openFinished(state, mode.match, use);
  const match = gameMode(state)?.match;
  const isMeant = match && (isOver(match) || playerSeat(match).shotCount > 0);
  return isMeant ? openFinished(state, seen(match), use) : { ...state, request: { kind: 'review', use } };
}
