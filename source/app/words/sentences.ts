import { quote, withCommas } from '../../common/text';
import { LONGEST_LINE, LONGEST_PASTE } from '../../controls/bar';
import { isOneRow } from '../../engine/cell';
import { exampleCell } from '../../engine/position';
import { exampleSpan } from '../../engine/ship';
import { ADVISOR_WORK_WORDS } from '../../features/advisor/words';
import { BATTLE_WORK_WORDS } from '../../features/battle/words/events';
import { PUZZLE_WORK_WORDS } from '../../features/puzzle/words/game';
import type { Daily } from '../../records/calendar';
import type { GameQuery } from '../../records/choosing';
import type { Branch } from '../../storage/archive';
import type { AppObjection } from '../state/events';
import type { Situation, Work } from '../state/features';

export const OBJECTIONS: Readonly<Record<AppObjection, string>> = {
  'long line': `That line is too long: the limit is ${withCommas(LONGEST_LINE)} characters.`,
  'is for setup': '"setup" starts a game with another size or other ships.',
  'row is off': 'That does not apply now.',
  'long paste': `That paste is too long, so none of it was played: the limit is ${withCommas(LONGEST_PASTE)} lines.`,
};

export const NO_REVEAL_IN_DUEL = '--reveal cannot be used in a duel.';

export function needsScreen(command: string): string {
  return `"${command}" needs the full screen.`;
}

export function notFound(query: GameQuery): string {
  if (query.kind === 'resume') return 'There is no unfinished game to resume.';
  const use = (query.kind === 'review' && query.use) || 'review';
  return `There is no finished game to ${use}.`;
}

export function whatWorks(situation: Situation): string {
  if (situation.stage === 'over' && situation.isDuel) return 'Type "rematch" for another duel, or "help".';
  switch (situation.stage) {
    case 'battle':
      return `Type ${isOneRow(situation.rules) ? 'an index' : 'a position'} such as ${exampleCell(situation.rules)}, or "help".`;
    case 'placement':
      return `Type a span such as ${exampleSpan(situation.rules, situation.rules.lengths[0])}, or "help".`;
    case 'puzzle':
      return 'Type a move such as "ship b2" or "water b2", or "help".';
    case 'handover':
      return 'Press Space or type "ready".';
    case 'over':
    case 'none':
      return 'Type "init" for a new game, or "help".';
  }
}

export function notNow(command: string | undefined, situation: Situation): string {
  const when = {
    battle: 'in battle',
    placement: 'while the fleet is being placed',
    handover: 'during the hand-over',
    over: 'once the game is over',
    none: 'without a game',
    puzzle: 'in a puzzle',
  }[situation.stage];
  return `${command ? `"${command}"` : 'A shot'} does nothing ${when}. ${whatWorks(situation)}`;
}

export function gameHidden(command: string | undefined): string {
  return `${command ? `"${command}"` : 'A shot'} is for the game behind this screen, so it did nothing here.`;
}

export function pasteRefused(count: number, line: string, why: string): string {
  return `${count === 1 ? '1 line was refused,' : `${count} lines were refused. The first,`} ${quote(line)}: ${why}`;
}

const DOING: Readonly<Record<Work['kind'], string>> = {
  ...BATTLE_WORK_WORDS,
  ...PUZZLE_WORK_WORDS,
  ...ADVISOR_WORK_WORDS,
  advice: 'Counting layouts',
  review: 'Reviewing the game',
  precompute: 'Preparing the review',
  score: 'Keeping the score',
  scoring: 'Scoring the game',
  rescore: 'Scoring your earlier games in shots',
  par: 'Working out par',
  hiding: 'Trying your fleet on the coach',
  pause: 'Waiting',
  remember: 'Remembering the preference',
  list: 'Reading the stored games',
  listAll: 'Reading the stored games',
  findMatch: 'Reading the stored games',
  open: 'Reading the stored games',
};

export function workLine(work: Work['kind']): string {
  return `${DOING[work]}…`;
}

export function failureLine(work: Work['kind'], cause: string): string {
  return `${work === 'move' ? 'The computer fired at random, since its thinking' : DOING[work]} failed: ${cause}`;
}

export function moreSkippedLine(files: number): string {
  return `${files} more were skipped: "battleship stats --plain" names them.`;
}

export const GOING_ON_IN_COPY: Readonly<Record<Branch, string>> = {
  'told more': 'This game was changed elsewhere. You go on in a copy, which sets no record.',
  'other moves': 'This game was changed elsewhere. You go on in a copy, and "resume" opens the other.',
};
export const LEFT_IN_COPY = 'The game that you left was changed elsewhere, so your moves are kept in a copy.';

export const BYE = 'Bye…';

export function oldGameKept(daily: Daily | undefined): string {
  return `${daily ? `The daily for ${daily.date}` : 'A new game'}. "resume" brings the old one back.`;
}

export const ADVISOR_QUESTION = 'Open the advisor? The game under way then counts as assisted.';
