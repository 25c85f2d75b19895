import { quote, withCommas } from '../common/text';
import { isOneRow } from '../engine/cell';
import { exampleCell } from '../engine/position';
import { exampleSpan } from '../engine/ship';
import type { GameQuery } from '../records/choosing';
import type { Objection, Situation } from '../session/events';
import { LONGEST_LINE, LONGEST_PASTE } from '../session/input/bar';

export const OBJECTIONS: Readonly<Record<Objection, string>> = {
  'long line': `That line is too long: the limit is ${withCommas(LONGEST_LINE)} characters.`,
  'long paste': `That paste is too long, so none of it was played: the limit is ${withCommas(LONGEST_PASTE)} lines.`,
  'show in a duel': 'In a duel the ships are shown only at the end.',
  'cannot hide seas': 'A duel of two people needs the full screen, to hide each fleet from the other.',
  'review unfinished': 'This game is unfinished, and only a finished game can be reviewed.',
  'nothing to review': 'No shot was fired in this game, so there is nothing to review.',
  'one at a time': 'No shot was fired: give your shots one at a time.',
  'nothing to undo': 'There is nothing to undo.',
  'no position': 'There is no earlier position to go on from.',
  'puzzle solved': 'This puzzle is solved. "init" makes another.',
  'nothing to redo': 'There is nothing to redo.',
  'given cell': 'That is given, so it cannot be changed.',
  'no solution known': 'No solution of this puzzle is known.',
  'nothing wrong': 'There is nothing to go back to. "hint" says whether you have gone wrong.',
  'nobody to hear': 'Your rival is not connected, so that was not sent.',
  'no chat': 'That was not sent: the program that your rival uses has no chat.',
  'chat too fast': 'That was not sent: the limit is five messages in ten seconds.',
  muted: 'Your rival is muted already. "unmute" lets them speak.',
  'not muted': 'Your rival is not muted.',
  'agree or not': 'Say "yes" to play under these rules, or "no" to leave it.',
  'no exact odds': 'There is no review or par under these rules: their odds can only be estimated.',
  'doubtful answers': "There is no review: no fleet fits your rival's answers, or the odds can only be estimated.",
  'help over the network': 'Over the network the coach is silent until the end.',
  'too soon to claim': 'A duel can be claimed only once your rival has kept you waiting for two minutes.',
  'claimed by the rival': 'Your rival has claimed this duel, since your shot was two minutes overdue.',
  'not begun': 'This duel has not begun, so there is nothing to give up. "quit" leaves it.',
  'rival has left': 'Your rival has left. "host" makes a new invitation.',
  connecting: 'The duel is being set up. Esc cancels.',
  'no duel to abandon': '"abandon" closes only a network duel that is on the screen. "resume" opens a stored one.',
  'yes or no': 'Say "yes" to give up, or "no" to play on.',
  'no key': 'This duel cannot go on: it was abandoned, or its file in the folder "keys" is missing or damaged.',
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
