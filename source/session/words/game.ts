import { type Cell, cellName, isOneRow } from '../../engine/cell';
import { type Mark, placeCount, type Shot } from '../../engine/game';
import { exampleCell } from '../../engine/position';
import { isRandom } from '../../engine/recipe';
import { PRESET_NAMES, presetOf, type Rules } from '../../engine/rules';
import { exampleSpan, type Ship, spanName } from '../../engine/ship';
import { counted, listed, withCommas } from '../../engine/text';
import { LONGEST_LINE, LONGEST_PASTE } from '../bar';
import { type Match, rivalOf, rulesOf } from '../match';
import { type Note, note, type Session, stageOf } from '../state';

export const BYE = 'Bye…';
export const OCEAN_TITLE = '<<Pacific Ocean>>';
export const OWN_TITLE = '<<Your Fleet>>';
export const COMPUTERS_TURN = "It is the computer's turn.";
export const NO_SHOW_IN_DUEL = 'In a duel the ships are shown only at the end.';
export const HUMAN_NEEDS_SCREEN = 'A duel of two people needs the full screen, to hide each fleet from the other.';
export const NO_REVEAL_IN_DUEL = '--reveal cannot be used in a duel.';
export const LINE_TOO_LONG = `That line is too long: the limit is ${withCommas(LONGEST_LINE)} characters.`;
export const PASTE_TOO_LONG = `That paste is too long, so none of it was played: the limit is ${withCommas(LONGEST_PASTE)} lines.`;
export const SETUP_INTRODUCTION = `In place of a size you can name a rule set: ${listed(PRESET_NAMES)}.`;

export const MARK_SYMBOLS: Readonly<Record<Mark, string>> = { untried: '.', miss: '-', hit: '@', sunk: '@', ship: '*' };

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function oldGameKept({ daily }: Match): string {
  return `${daily ? `The daily for ${daily.date}` : 'A new game'}. "resume" brings the old one back.`;
}

export function rulesTitle(rules: Rules): string {
  return capitalised(presetOf(rules) ?? `custom ${rules.width}x${rules.height}`);
}

export function shotsPhrase(rules: Rules, count: number): string {
  return isOneRow(rules) ? counted(count, 'guess', 'guesses') : counted(count, 'shot');
}

export function battleships({ lengths }: Rules): string {
  return lengths.length === 1 ? 'the battleship' : 'the battleships';
}

export function openingLines(match: Match): string[] {
  const rules = rulesOf(match);
  const ships = rules.lengths.length;
  const drawn = isRandom(match.recipe.ships) ? [`Ship lengths: ${rules.lengths.join(', ')}.`] : [];
  if (isOneRow(rules)) {
    return [
      'Welcome to the great game of MiniBattleship!',
      `Guess the location of ${battleships(rules)} until you have sunk ${ships === 1 ? 'it' : 'them'}.`,
      ...drawn,
    ];
  }
  const places = counted(placeCount(rules), 'place');
  return [
    `There ${ships === 1 ? 'is' : 'are'} ${counted(ships, 'ship')}. Must bomb ${places} to destroy all…`,
    ...drawn,
  ];
}

export function shotPrompt(match: Match): string {
  return isOneRow(rulesOf(match))
    ? 'Enter an index value to try to hit the battleship: '
    : `Enter position, ${rivalOf(match) ? '' : '"show", '}"init" or "quit": `;
}

export function shipPhrase(rules: Rules, ship: Ship): string {
  return `ship of ${ship.length} (${spanName(rules, ship)})`;
}

export function shotNotes(rules: Rules, { outcome, repeat, sunk }: Shot): Note[] {
  if (isOneRow(rules)) {
    const result = outcome === 'miss' ? note('MISS!', 'miss') : note('HIT!', 'hit');
    if (!sunk) return [result];
    return [result, note(rules.lengths.length === 1 ? 'SUNK!' : `SUNK! A ${shipPhrase(rules, sunk)}.`, 'sunk')];
  }
  if (repeat) return [note('You bombed same place… You missed 🙁', 'miss')];
  if (outcome === 'miss') return [note('You missed 🙁', 'miss')];
  return [note('You hit 🙂', 'hit'), ...(sunk ? [note(`You sank a ${shipPhrase(rules, sunk)}.`, 'sunk')] : [])];
}

export function alreadyBombed(rules: Rules, cell: Cell): string {
  return `You already bombed ${cellName(rules, cell)}. No shot was spent: aim somewhere else.`;
}

export function whatWorks(state: Session): string {
  const rules = rulesOf(state.match);
  switch (stageOf(state)) {
    case 'battle':
      return `Type ${isOneRow(rules) ? 'an index' : 'a position'} such as ${exampleCell(rules)}, or "help".`;
    case 'placing':
      return `Type a span such as ${exampleSpan(rules, rules.lengths[0])}, or "help".`;
    case 'handover':
      return 'Press Space or type "ready".';
    case 'over':
      return 'Type "init" for a new game, or "help".';
  }
}

export function notNow(what: string, state: Session): string {
  const when = {
    battle: 'in battle',
    placing: 'while the fleet is being placed',
    handover: 'during the hand-over',
    over: 'once the game is over',
  }[stageOf(state)];
  return `${what} does nothing ${when}. ${whatWorks(state)}`;
}
