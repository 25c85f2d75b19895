import { formatList } from '../../../common/text';
import { isOneRow } from '../../../engine/cell';
import { type HouseRuleName, unusualRules } from '../../../engine/house-rules';
import { exampleCell } from '../../../engine/position';
import type { Rules } from '../../../engine/rules';
import { exampleSpan } from '../../../engine/ship';
import { isDuel } from '../../../engine/turns';
import { isOver, rivalOf, rulesOf, type SeenMatch } from '../../../records/match';
import { ruleSentence, touchSentence } from '../../../words/house-rules';
import type { GameMode } from '../state/modes';
import type { SeenBattleMode } from '../state/seen';

const MARKS_LINE = 'Marks: . untried, - miss, @ hit, * ship (when shown).';
const SCREEN_MARKS_LINE = 'Marks: . untried, - miss, @ hit, * ship (when shown), x your own mark.';
const ARRAYS_LINE = 'In "Hit:" a 1 is a hit, and with --marks a 9 is a miss. In "Sea:" a 1 is a ship.';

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
      ? `Sink ${lengths.length} hidden ships, of lengths ${formatList(lengths, 'and')}. ${touchSentence(rules)}`
      : `Sink the hidden ship, of length ${lengths[0]}.`,
    ...(isDuel(match) ? [`${ruleSentence(rules, 'turns')} The first to sink all wins.`] : []),
    ...house('first'),
    ...house('announce'),
    howToType(rules, kind === 'placement'),
    isOneRow(rules) ? rowLegend : gridLegend,
    rivalOf(match) === 'network'
      ? 'Both fleets are sealed before the first shot, and every answer is checked at the end.'
      : `After ${isDuel(match) ? '' : 'show, '}hint, heat or odds a game is assisted, and sets no record.`,
    '"setup" starts a game with another size, other ships or a rival.',
  ];
}

function resultHelp(match: SeenMatch): string[] {
  return [
    'Par is the number of shots that the coach needs on average. Lost is what poor shots added to that, and luck is what chance added or saved.',
    ...(isDuel(match) ? ['Hiding is how many more shots the coach needs for your fleet than for a random one.'] : []),
    '"review" shows where shots were lost, and "setup" starts a game under other rules.',
  ];
}

/** What a screen is for. Line mode draws a one-row sea as arrays. */
export function battleHelp(mode: SeenBattleMode, hasScreen: boolean): string[] {
  switch (mode.kind) {
    case 'battle':
    case 'placement':
    case 'handover':
      if (hasScreen && isOver(mode.match)) return resultHelp(mode.match);
      return hasScreen
        ? rulesLines(mode, SCREEN_MARKS_LINE + (isDuel(mode.match) ? '' : ` ${ARRAYS_LINE}`), SCREEN_MARKS_LINE)
        : rulesLines(mode, ARRAYS_LINE, MARKS_LINE);
    case 'setup':
      return ['Setup chooses the rules and the opponent of a new game.', "A rule set's name works in any field."];
    case 'lobby':
      return ['A duel over the network starts with "battleship host", which shows a line for the other player to run.'];
    case 'ownSea':
      return ["This is your own sea. ( ) marks the shots of your rival's last turn."];
    case 'log':
      return ['The log has every shot, and what was said. The latest is last.'];
    case 'naming':
    case 'botReport':
      return [];
  }
}
