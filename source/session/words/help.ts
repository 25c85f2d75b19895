import { isOneRow } from '../../engine/cell';
import { fleetName } from '../../engine/fleet';
import { exampleCell } from '../../engine/position';
import { planName, type Recipe } from '../../engine/recipe';
import { PRESETS, presetOf, type Rules } from '../../engine/rules';
import { counted, escapeCharacter, listed, printable } from '../../engine/text';
import { commandsAt } from '../commands';
import { gamesOf, isOver, type Match, rivalOf, rulesOf, termsOf } from '../match';
import { type Session, stageOf } from '../state';

export type HelpEntry = { readonly name: string; readonly summary: string };

export const KEYS: readonly HelpEntry[] = [
  { name: 'arrows', summary: 'aim' },
  { name: 'Enter', summary: 'fire, or submit' },
  { name: 'click', summary: 'aim; again to fire' },
  { name: 'Tab', summary: 'complete a command' },
  { name: 'Esc', summary: 'clear, or close' },
  { name: 'Ctrl+P/N', summary: 'earlier commands' },
  { name: 'Ctrl+U', summary: 'clear the bar' },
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
export function replayCommand(match: Match): string {
  if (match.daily) return `battleship daily ${match.daily.date}`;
  if (rivalOf(match) === 'human' && !isOver(match)) return 'shown once the duel is over';
  const rules = rulesOf(match);
  const { rival, salvo } = termsOf(match);
  return [
    'battleship',
    ...ruleWords(match.recipe, rules),
    ...(match.assists.includes('layout') ? [`--layout ${fleetName(rules, gamesOf(match)[0].fleet)}`] : []),
    ...(rival ? [`--vs ${rival}`] : []),
    ...(salvo ? ['--salvo'] : []),
    `--seed${match.seed.startsWith('-') ? '=' : ' '}${shellWord(match.seed)}`,
  ].join(' ');
}

export function rulesLines(match: Match): string[] {
  const rules = rulesOf(match);
  const { lengths } = rules;
  const ships = `${counted(lengths.length, 'hidden ship')} of ${listed(lengths, 'and')}`;
  const touching = lengths.length > 1 ? ` Ships ${rules.touch ? 'may' : 'never'} touch.` : '';
  const turns = termsOf(match).salvo ? 'A turn has one shot for each of your ships afloat' : 'Turns alternate';
  return [
    `Sink ${ships}${rivalOf(match) ? ' before yours go down' : ' in few shots'}.${touching}`,
    ...(rivalOf(match) ? [`${turns}, hit or miss.`] : []),
    isOneRow(rules)
      ? `Type an index from 0 to ${rules.width - 1} to bomb it.`
      : `Type a position such as ${exampleCell(rules)}, either way round, or two numbers, row first.`,
    'Marks: . untried, - miss, @ hit, * ship (when shown).',
    'After show, hint or heat a game is assisted, and sets no record.',
  ];
}

export function commandEntries(state: Session): readonly HelpEntry[] {
  return commandsAt(stageOf(state), state.frontEnd);
}

export const REPLAY_HEADING = 'Deal this game again:';
