import { parseDailyDate } from '../records/calendar';
import { type MatchOptions, optionsOf, playerSeat } from '../records/match';
import { SOLO_PACIFIC } from '../records/new-match';
import type { Command } from './controls';
import { startMatch } from './games';
import { openSetup } from './modes/setup/controls';
import { gameMode, opened, refused, tell } from './stack';
import type { Mode, Session } from './state';
import { openReview } from './stored-games';

function currentOptions(state: Session): MatchOptions {
  const match = gameMode(state)?.match;
  return match ? optionsOf(match) : SOLO_PACIFIC;
}

function askForDaily(state: Session, _: Mode, text: string): Session {
  const date = parseDailyDate(text || undefined, state.now.today);
  if (!date.ok) return refused(state, date.error);
  const game = gameMode(state);
  return game?.match.daily?.date === date.value
    ? tell({ ...state, modes: [game] }, { kind: 'sameDaily', date: date.value })
    : { ...state, request: { kind: 'daily', date: date.value } };
}

/** Before its first shot a game has nothing to review, so the newest finished one is meant. */
function askForReview(state: Session): Session {
  const match = gameMode(state)?.match;
  return match && playerSeat(match).shotCount > 0
    ? openReview(state, match)
    : { ...state, request: { kind: 'review' } };
}

/** The commands that work on every screen. */
export const COMMON_COMMANDS: readonly Command[] = [
  {
    name: 'init',
    summary: 'a new game under the same rules',
    aliases: ['new', 'restart'],
    run: (state) => startMatch(state, currentOptions(state)),
  },
  {
    name: 'setup',
    summary: 'choose the rules and an opponent',
    run: (state) => openSetup(state, currentOptions(state), 'in play'),
  },
  { name: 'daily', summary: "today's fleet, or that of a past date", takesArgument: true, run: askForDaily },
  {
    name: 'resume',
    summary: 'go back to an unfinished game',
    run: (state) => ({ ...state, request: { kind: 'resume', except: gameMode(state)?.match.id } }),
  },
  { name: 'stats', summary: 'records and past games', run: (state) => ({ ...state, request: { kind: 'stats' } }) },
  { name: 'review', summary: 'go through a finished game', run: askForReview },
  {
    name: 'help',
    summary: 'rules, commands and keys',
    aliases: ['?'],
    run: (state) => opened(state, { kind: 'help', scroll: 0 }),
  },
  { name: 'quit', summary: 'leave', aliases: ['exit', 'q'], run: (state) => ({ ...state, quitting: true }) },
];
