import { deal } from '../engine/deal';
import { accept, type Result, refuse } from '../engine/result';
import { PRESET_NAMES, type PresetName, presetNamed, type Rules } from '../engine/rules';
import { isRandom } from '../engine/rules-spec';
import { unknownWord } from '../engine/spelling';
import { fold, quote } from '../engine/text';
import { parseDailyDate } from '../records/calendar';
import type { NewGame } from '../session/start';
import { FLAG_NAMES, type FlagName, type Flags, spelled } from './flags';
import { readNewGame, readSpec } from './game-flags';

export type Invocation =
  | { readonly kind: 'play'; readonly game: NewGame }
  | { readonly kind: 'daily'; readonly date: string }
  | { readonly kind: 'resume' | 'stats' }
  | { readonly kind: 'review' | 'retry'; readonly file: string | undefined }
  | { readonly kind: 'odds'; readonly rules: Rules };

const DISPLAY_FLAGS: readonly FlagName[] = ['plain', 'brief', 'marks', 'ascii', 'theme', 'mouse', 'animation'];
const RULE_FLAGS: readonly FlagName[] = ['size', 'ships', 'touch', 'announce'];

const FLAGS_TAKEN: Readonly<Record<Invocation['kind'], readonly FlagName[]>> = {
  play: [...RULE_FLAGS, 'setup', 'seed', 'layout', 'reveal', 'save', 'vs', 'myLayout', 'salvo', 'turns', 'first'],
  daily: ['reveal', 'save'],
  resume: ['reveal', 'save'],
  stats: ['json'],
  review: ['json'],
  retry: [],
  odds: [...RULE_FLAGS, 'json'],
};

const SUBCOMMANDS = ['daily', 'resume', 'stats', 'review', 'retry', 'odds'] as const;

function readPreset(word: string = 'pacific', alsoKnown: readonly string[] = []): Result<PresetName> {
  const preset = presetNamed(fold(word));
  const what = alsoKnown.length > 0 ? 'rule set or command' : 'rule set';
  return preset ? accept(preset) : refuse(unknownWord(what, word, [...PRESET_NAMES, ...alsoKnown]));
}

function readOdds(preset: PresetName, flags: Flags): Result<Invocation> {
  const spec = readSpec(preset, flags);
  if (!spec.ok) return spec;
  if (isRandom(spec.value.ships)) return refuse('The advisor needs the real lengths, such as --ships 4,3,2.');
  const dealt = deal(spec.value, '');
  return dealt.ok ? accept({ kind: 'odds', rules: dealt.value.rules }) : dealt;
}

function readKind(kind: Invocation['kind'], word: string | undefined, flags: Flags, today: string): Result<Invocation> {
  switch (kind) {
    case 'play': {
      if (word === 'setup') return refuse('"setup" is a command in play. Did you mean --setup?');
      if (flags.ships && /^\d+$/.test(word ?? ''))
        return refuse('--ships takes its lengths with commas, such as 4,3,2.');
      const preset = readPreset(word, SUBCOMMANDS);
      const game = preset.ok ? readNewGame(preset.value, flags) : preset;
      return game.ok ? accept({ kind, game: game.value }) : game;
    }
    case 'odds': {
      const preset = readPreset(word);
      return preset.ok ? readOdds(preset.value, flags) : preset;
    }
    case 'daily': {
      const date = parseDailyDate(word, today);
      return date.ok ? accept({ kind, date: date.value }) : date;
    }
    case 'review':
    case 'retry':
      return accept({ kind, file: word });
    case 'resume':
    case 'stats':
      return word === undefined ? accept({ kind }) : refuse(`"${kind}" does not take ${quote(word)}.`);
  }
}

export function readInvocation(words: readonly string[], flags: Flags, today: string): Result<Invocation> {
  const subcommand = SUBCOMMANDS.find((name) => name === fold(words.at(0) ?? ''));
  const kind = subcommand ?? 'play';
  const [word, extra] = words.slice(subcommand ? 1 : 0);
  const empty = FLAG_NAMES.find((name) => flags[name] === '');
  if (empty) return refuse(`${spelled(empty)} needs a value.`);
  const taken = [...FLAGS_TAKEN[kind], ...DISPLAY_FLAGS];
  const stray = FLAG_NAMES.find((name) => flags[name] !== undefined && !taken.includes(name));
  if (stray) {
    const option = flags[stray] === false ? spelled(stray).replace('--', '--no-') : spelled(stray);
    return refuse(`${subcommand ? `"${subcommand}"` : 'A game'} does not take ${option}.`);
  }
  const invocation = readKind(kind, word, flags, today);
  return invocation.ok && extra !== undefined ? refuse(`${quote(extra)} is one argument too many.`) : invocation;
}
