import { listed } from '../common/text';
import { isOneRow } from '../engine/cell';
import { type HouseRuleName, unusualRules } from '../engine/house-rules';
import { exampleCell } from '../engine/position';
import { PRESET_NAMES, type Rules } from '../engine/rules';
import { exampleSpan } from '../engine/ship';
import { isDuel } from '../engine/turns';
import { rivalOf, rulesOf, type SeenMatch } from '../records/match';
import type { CommandEntry, SeenMode } from '../session/scene';
import type { GameMode } from '../session/state';
import { ruleSentence, touchSentence } from './battle/house-rules';
import { replayCommand } from './battle/replay';
import { PUZZLE_RULES, puzzleGoal } from './puzzle/game';

const MARKS_LINE = 'Marks: . untried, - miss, @ hit, * ship (when shown).';
export const SCREEN_MARKS_LINE = 'Marks: . untried, - miss, @ hit, * ship (when shown), x your own mark.';
export const ARRAYS_LINE = 'In "Hit:" a 1 is a hit, and with --marks a 9 is a miss. In "Sea:" a 1 is a ship.';

function howToType(rules: Rules, isPlacing: boolean): string {
  if (isPlacing) return `Type a span such as ${exampleSpan(rules, rules.lengths[0])} to place a ship there.`;
  return isOneRow(rules)
    ? `Type an index from 0 to ${rules.width - 1} to bomb it.`
    : `Type a position such as ${exampleCell(rules)}, either way round, or two numbers, row first.`;
}

function rulesLines({ kind, match }: GameMode<SeenMatch>, rowLegend: string, gridLegend: string): string[] {
  const rules = rulesOf(match);
  const { lengths } = rules;
  const house = (name: HouseRuleName): string[] =>
    unusualRules(rules).includes(name) ? [ruleSentence(rules, name)] : [];
  return [
    lengths.length > 1
      ? `Sink ${lengths.length} hidden ships, of lengths ${listed(lengths, 'and')}. ${touchSentence(rules)}`
      : `Sink the hidden ship, of length ${lengths[0]}.`,
    ...(isDuel(match) ? [`${ruleSentence(rules, 'turns')} The first to sink all wins.`] : []),
    ...house('first'),
    ...house('announce'),
    howToType(rules, kind === 'placement'),
    isOneRow(rules) ? rowLegend : gridLegend,
    rivalOf(match) === 'network'
      ? 'Both fleets are sealed before the first shot, and every answer is checked at the end.'
      : `After ${isDuel(match) ? '' : 'show, '}hint, heat or odds a game is assisted, and sets no record.`,
  ];
}

/** What a screen is for. The legends explain a one-row sea and any other, as the front end draws them. */
export function explanation(mode: SeenMode, rowLegend: string, gridLegend: string = MARKS_LINE): string[] {
  switch (mode.kind) {
    case 'battle':
    case 'placement':
    case 'handover':
      return rulesLines(mode, rowLegend, gridLegend);
    case 'review':
      return [
        "A review shows the sea before each shot, with every cell's chance in percent. [ ] is the shot that was fired, and ( ) the coach's choice.",
        "A mistake is a shot with less chance than the coach's: small from 3 points less, and big from 25.",
        "Skill is the share of the coach's chance that your shots had, out of 100. Luck is whether you hit more often than those chances promised.",
      ];
    case 'puzzle':
      return [
        `${puzzleGoal(mode.game.puzzle)} ${PUZZLE_RULES.join(' ')} It is solved once the ships are right, with or without the water.`,
        'Marks: . unknown, @ ship, - water, = given water, ! a broken rule. After a hint, a check or show, a puzzle sets no record.',
      ];
    case 'retry':
      return ['Each position is the one before a mistake. Your new shot is graded by its chance, and is not fired.'];
    case 'share':
      return ['Each square is a shot: a miss, a hit or a sinking. The command deals your friend the same fleet.'];
    case 'stats':
      return [
        'Records come from finished solo games, for each set of rules.',
        'An assisted game, a copy and a fleet that was played before set no record.',
        'The list has every stored game, newest first.',
      ];
    case 'setup':
      return ['Setup chooses the rules and the opponent of a new game.', "A rule set's name works in any field."];
    case 'menu':
      return ['The menu starts a game, or opens your records. The word at the right of a row can be typed in a game.'];
    case 'preferences':
      return ['Preferences change how the full screen looks, never the rules. A flag overrules them for one run.'];
    case 'advisor':
      return [
        'The advisor gives the best shot in a game that you play on a real board.',
        'Enter each answer by its key, or type it: "miss", "b7 hit", "c4 sunk 2".',
        'To correct an answer, aim at its cell and give it anew; "undo b7" removes it.',
        `"init" starts again, and ${listed(PRESET_NAMES)} changes the rules.`,
      ];
    case 'lobby':
      return ['A duel over the network starts with "battleship host", which shows a line for the other player to run.'];
    case 'ownSea':
      return ["This is your own sea. ( ) marks the shots of your rival's last turn."];
    case 'help':
    case 'resignation':
      return [];
  }
}

/** The command that deals a screen's game again, where it has one. */
export function replayOf(mode: SeenMode): string | undefined {
  return 'match' in mode && rivalOf(mode.match) !== 'network' ? replayCommand(mode.match) : undefined;
}

export type HelpEntry = { readonly name: string; readonly summary: string };

export function commandEntries(commands: readonly CommandEntry[]): HelpEntry[] {
  return commands.flatMap(({ name, argument, summary }) =>
    summary ? { name: argument ? `${name} ${argument}` : name, summary } : [],
  );
}
