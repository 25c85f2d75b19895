import { isOneRow } from '../../engine/cell';
import { fleetName } from '../../engine/fleet';
import { exampleCell } from '../../engine/position';
import { planName, type Recipe } from '../../engine/recipe';
import { PRESETS, presetOf, type Rules } from '../../engine/rules';
import { exampleSpan } from '../../engine/ship';
import { escapeCharacter, listed, printable } from '../../engine/text';
import { gamesOf, isOver, rivalOf, rulesOf, termsOf } from '../match';
import { type Session, stageOf } from '../state';

export type HelpEntry = { readonly name: string; readonly summary: string };

const AIMING_KEYS: readonly HelpEntry[] = [
  { name: 'arrows', summary: 'aim' },
  { name: 'Enter', summary: 'fire, or submit' },
  { name: 'click', summary: 'aim; again to fire' },
  { name: 'Tab', summary: 'complete a command' },
];

const PLACING_KEYS: readonly HelpEntry[] = [
  { name: 'Tab', summary: 'pick the next ship' },
  { name: 'arrows', summary: 'move it' },
  { name: 'Space', summary: 'rotate it' },
  { name: 'Enter', summary: 'put down, or accept' },
  { name: 'click', summary: 'lift, carry, drop' },
];

const COMMON_KEYS: readonly HelpEntry[] = [
  { name: 'Esc', summary: 'clear, or close' },
  { name: 'Ctrl+P/N', summary: 'earlier commands' },
  { name: 'Ctrl+W/U', summary: 'delete a word, all' },
  { name: 'Ctrl+L', summary: 'repaint' },
  { name: 'Ctrl+Z', summary: 'suspend' },
  { name: 'Ctrl+C', summary: 'quit' },
];

function shellWord(text: string): string {
  if (/^[\w.,:+=@/-]+$/.test(text)) return text;
  if (printable(text) === text) return `'${text.replaceAll("'", "'\\''")}'`;
  return `$'${printable(text.replace(/['\\]/g, escapeCharacter))}'`;
}

function ruleWords(recipe: Recipe, rules: Rules): string[] {
  const preset = presetOf(rules);
  const ships = planName(recipe.ships);
  if (preset && ships === planName(PRESETS[preset].lengths)) return preset === 'pacific' ? [] : [preset];
  return [`--size ${rules.width}x${rules.height}`, `--ships ${ships}`, ...(rules.touch ? [] : ['--no-touch'])];
}

/** The command line that deals this game again. Between two people it would give a fleet away. */
export function replayCommand(state: Session): string {
  const { match } = state;
  if (match.daily) return `battleship daily ${match.daily.date}`;
  if (rivalOf(match) === 'human' && !isOver(match)) return 'shown once the duel is over';
  const rules = rulesOf(match);
  const { rival, salvo } = termsOf(match);
  return [
    'battleship',
    ...ruleWords(match.recipe, rules),
    ...(match.assists.includes('layout') || rival === 'human'
      ? [`--layout ${fleetName(rules, gamesOf(match)[0].fleet)}`]
      : []),
    ...(rival ? [`--vs ${rival}`] : []),
    ...(rival && stageOf(state) !== 'placing' ? [`--my-layout ${fleetName(rules, gamesOf(match)[1].fleet)}`] : []),
    ...(salvo ? ['--salvo'] : []),
    `--seed${match.seed.startsWith('-') ? '=' : ' '}${shellWord(match.seed)}`,
  ].join(' ');
}

function howToType(state: Session, rules: Rules): string {
  if (stageOf(state) === 'placing')
    return `Type a span such as ${exampleSpan(rules, rules.lengths[0])} to place a ship there.`;
  return isOneRow(rules)
    ? `Type an index from 0 to ${rules.width - 1} to bomb it.`
    : `Type a position such as ${exampleCell(rules)}, either way round, or two numbers, row first.`;
}

export function rulesLines(state: Session): string[] {
  const { match } = state;
  const rules = rulesOf(match);
  const { lengths } = rules;
  const touching = `Ships ${rules.touch ? 'may' : 'never'} touch.`;
  const turns = termsOf(match).salvo ? 'A turn has one shot for each of your ships afloat' : 'Turns alternate';
  return [
    lengths.length > 1
      ? `Sink ${lengths.length} hidden ships, of lengths ${listed(lengths, 'and')}. ${touching}`
      : `Sink the hidden ship, of length ${lengths[0]}.`,
    ...(rivalOf(match) ? [`${turns}. The first to sink all wins.`] : []),
    howToType(state, rules),
    isOneRow(rules) && state.frontEnd === 'line'
      ? 'In "Hit:" a 1 is a hit, and with --marks a 9 is a miss. In "Sea:" a 1 is a ship.'
      : 'Marks: . untried, - miss, @ hit, * ship (when shown).',
    `After ${rivalOf(match) ? '' : 'show, '}hint or heat a game is assisted, and sets no record.`,
  ];
}

export function keyEntries(state: Session): readonly HelpEntry[] {
  return [...(stageOf(state) === 'placing' ? PLACING_KEYS : AIMING_KEYS), ...COMMON_KEYS];
}

export const REPLAY_HEADING = 'Deal this game again:';
