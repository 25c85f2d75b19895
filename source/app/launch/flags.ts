import type { Result } from '../../common/result';
import { accept, refuse } from '../../common/result';
import { unknownWord } from '../../common/spelling';
import { fold } from '../../common/text';

const TEXT = { type: 'string' } as const;
const SWITCH = { type: 'boolean' } as const;

/** In the form that meow takes. */
export const FLAG_TYPES = {
  size: TEXT,
  ships: TEXT,
  touch: SWITCH,
  setup: SWITCH,
  seed: TEXT,
  layout: TEXT,
  reveal: SWITCH,
  save: SWITCH,
  beat: TEXT,
  vs: TEXT,
  bot: TEXT,
  myLayout: TEXT,
  salvo: SWITCH,
  turns: TEXT,
  first: TEXT,
  announce: TEXT,
  port: TEXT,
  bind: TEXT,
  via: TEXT,
  advertise: TEXT,
  name: TEXT,
  games: TEXT,
  duels: SWITCH,
  timeLimit: TEXT,
  keep: TEXT,
  letters: TEXT,
  json: SWITCH,
  print: SWITCH,
  plain: SWITCH,
  brief: SWITCH,
  marks: SWITCH,
  ascii: SWITCH,
  theme: TEXT,
  mouse: SWITCH,
  animation: SWITCH,
  sound: SWITCH,
  help: { ...SWITCH, shortFlag: 'h' },
  version: SWITCH,
} as const;

export type FlagName = keyof typeof FLAG_TYPES;

export type Flags = {
  readonly [Name in FlagName]?: (typeof FLAG_TYPES)[Name]['type'] extends 'string' ? string : boolean;
};

export const FLAG_NAMES = Object.keys(FLAG_TYPES) as FlagName[];

export function spellFlag(name: FlagName): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

function optionProblem(word: string, seen: Set<FlagName>): string | undefined {
  const [option, value] = word.split(/=(.*)/s);
  const isNegated = option.startsWith('--no-');
  const name =
    option === '-h' ? 'help' : FLAG_NAMES.find((known) => spellFlag(known) === option.replace(/^--no-/, '--'));
  const takesText = name && FLAG_TYPES[name].type === 'string';
  if (!name || (isNegated && takesText)) {
    const known = [...FLAG_NAMES.map(spellFlag), '--no-touch', '--no-mouse', '--no-animation'];
    return unknownWord('option', option, known, 'See battleship --help.');
  }
  if (!takesText && value !== undefined) return `${option} takes no value.`;
  if (seen.has(name) && (takesText || name === 'touch'))
    return takesText ? `${option} is given twice.` : 'Give --touch or --no-touch only once.';
  seen.add(name);
  return undefined;
}

function optionsIn(words: readonly string[]): string[] {
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  return words.slice(0, end).filter((word) => /^-(?!\d+$)./s.test(word));
}

/** The values given as `--name=value`, exactly as typed. meow strips the quotes round such a value. */
export function joinedValues(words: readonly string[]): Flags {
  const entries = optionsIn(words).flatMap((word) => {
    const name = FLAG_NAMES.find((known) => word.startsWith(`${spellFlag(known)}=`));
    return name ? [[name, word.slice(word.indexOf('=') + 1)]] : [];
  });
  return Object.fromEntries(entries);
}

/** Comes before meow, which guesses at some slips and words others in several lines. */
export function checkOptions(words: readonly string[]): Result<readonly string[]> {
  const seen = new Set<FlagName>();
  for (const word of optionsIn(words)) {
    const problem = optionProblem(word, seen);
    if (problem) return refuse(problem);
  }
  return accept(words);
}

export const SUBCOMMANDS = [
  'puzzle',
  'daily',
  'resume',
  'stats',
  'review',
  'retry',
  'odds',
  'host',
  'join',
  'abandon',
  'relay',
  'arena',
  'bot',
] as const;

/** Without a subcommand, the program plays. */
export type CommandName = (typeof SUBCOMMANDS)[number] | 'play';

export const DISPLAY_FLAGS: readonly FlagName[] = [
  'plain',
  'brief',
  'marks',
  'ascii',
  'theme',
  'mouse',
  'animation',
  'sound',
];

const RULE_FLAGS: readonly FlagName[] = ['size', 'ships', 'touch', 'announce'];
const DUEL_FLAGS: readonly FlagName[] = ['myLayout', 'turns', 'salvo', 'first'];

/** Beside the display flags, which all take. */
export const FLAGS_TAKEN: Readonly<Record<CommandName, readonly FlagName[]>> = {
  play: [
    ...RULE_FLAGS,
    'setup',
    'seed',
    'layout',
    'reveal',
    'save',
    'beat',
    'vs',
    'bot',
    'timeLimit',
    'name',
    ...DUEL_FLAGS,
  ],
  daily: ['reveal', 'save', 'beat'],
  resume: ['reveal', 'save', 'port', 'bind', 'via', 'advertise', 'name'],
  stats: ['json'],
  review: ['json', 'save'],
  retry: ['save'],
  odds: [...RULE_FLAGS, 'letters', 'json'],
  host: [...RULE_FLAGS, ...DUEL_FLAGS, 'port', 'bind', 'via', 'advertise', 'name', 'save'],
  join: ['myLayout', 'name', 'save'],
  abandon: [],
  puzzle: ['size', 'seed', 'print', 'json', 'save'],
  relay: ['port', 'bind'],
  arena: [...RULE_FLAGS, 'games', 'duels', 'seed', 'timeLimit', 'keep', 'json'],
  bot: [],
};

export function subcommandNamed(word: string = ''): CommandName | undefined {
  return SUBCOMMANDS.find((name) => name === fold(word));
}
