import { accept, type Result, refuse } from '../../common/result';
import { unknownWord } from '../../common/spelling';
import { fold, quote } from '../../common/text';
import { deal } from '../../engine/deal';
import { PRESET_NAMES, type PresetName, presetNamed, type Rules } from '../../engine/rules';
import { isRandom } from '../../engine/rules-spec';
import type { NewGame } from '../../features/battle/controls/first-game';
import type { Plan } from '../../features/battle/state/modes';
import type { Level } from '../../opponents/roster';
import { type Moment, parseDailyDate } from '../../records/calendar';
import type { Route } from '../../records/network/invitation';
import { SOLO_PACIFIC } from '../../records/new-match';
import { type ArenaRequest, readArena, readLevel } from './arena';
import { DISPLAY_FLAGS, FLAG_NAMES, FLAGS_TAKEN, type Flags, SUBCOMMANDS, spellFlag, subcommandNamed } from './flags';
import type { RunOptions } from './game-flags';
import { readNewGame, readRunOptions, readSpec } from './game-flags';
import { readHosting, readJoining, readRoute } from './network-flags';
import { type PuzzleSource, readPuzzleSource } from './puzzles';

export type Invocation =
  | { readonly kind: 'play'; readonly game: NewGame; readonly run: RunOptions }
  | { readonly kind: 'daily'; readonly date: string; readonly run: RunOptions }
  | { readonly kind: 'stats' | 'abandon' }
  | { readonly kind: 'review' | 'retry'; readonly file: string | undefined }
  | { readonly kind: 'puzzle'; readonly source: PuzzleSource }
  | { readonly kind: 'arena'; readonly request: ArenaRequest }
  | { readonly kind: 'bot'; readonly level: Level }
  | { readonly kind: 'odds'; readonly rules: Rules }
  | { readonly kind: 'host' | 'join'; readonly plan: Plan | undefined }
  | { readonly kind: 'resume' | 'relay'; readonly route: Route };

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

function readKind(kind: Invocation['kind'], words: readonly string[], flags: Flags, now: Moment): Result<Invocation> {
  const word = words.at(0);
  switch (kind) {
    case 'play': {
      if (word === 'setup') return refuse('"setup" is a command in play. Did you mean --setup?');
      if (flags.ships && /^\d+$/.test(word ?? ''))
        return refuse('--ships takes its lengths with commas, such as 4,3,2.');
      const preset = readPreset(word, SUBCOMMANDS);
      const game = preset.ok ? readNewGame(preset.value, flags) : preset;
      if (!game.ok) return game;
      const run = readRunOptions(game.value.options, flags);
      return run.ok ? accept({ kind, game: game.value, run: run.value }) : run;
    }
    case 'puzzle': {
      const source = readPuzzleSource(words, flags, now);
      return source.ok ? accept({ kind, source: source.value }) : source;
    }
    case 'arena': {
      const request = readArena(words, flags);
      return request.ok ? accept({ kind, request: request.value }) : request;
    }
    case 'bot': {
      const level = readLevel(word);
      return level.ok ? accept({ kind, level: level.value }) : level;
    }
    case 'odds': {
      const preset = readPreset(word);
      return preset.ok ? readOdds(preset.value, flags) : preset;
    }
    case 'daily': {
      const date = parseDailyDate(word, now);
      if (!date.ok) return date;
      const run = readRunOptions(SOLO_PACIFIC, flags);
      return run.ok ? accept({ kind, date: date.value, run: run.value }) : run;
    }
    case 'host':
    case 'join': {
      const preset = readPreset(kind === 'host' ? word : undefined);
      const plan = kind === 'join' ? readJoining(words) : preset.ok ? readHosting(preset.value, flags) : preset;
      return plan.ok ? accept({ kind, plan: plan.value }) : plan;
    }
    case 'resume':
    case 'relay': {
      const route = word === undefined ? readRoute(flags) : refuse(`"${kind}" does not take ${quote(word)}.`);
      return route.ok ? accept({ kind, route: route.value }) : route;
    }
    case 'review':
    case 'retry':
      return accept({ kind, file: word });
    case 'stats':
    case 'abandon':
      return word === undefined ? accept({ kind }) : refuse(`"${kind}" does not take ${quote(word)}.`);
  }
}

export function readInvocation(words: readonly string[], flags: Flags, now: Moment): Result<Invocation> {
  const subcommand = subcommandNamed(words.at(0));
  const kind = subcommand ?? 'play';
  const rest = words.slice(subcommand ? 1 : 0);
  const extra = ['join', 'puzzle', 'arena'].includes(kind) ? undefined : rest.at(1);
  const empty = FLAG_NAMES.find((name) => flags[name] === '');
  if (empty) return refuse(`${spellFlag(empty)} needs a value.`);
  const taken = [...FLAGS_TAKEN[kind], ...DISPLAY_FLAGS];
  const stray = FLAG_NAMES.find((name) => flags[name] !== undefined && !taken.includes(name));
  if (stray) {
    const option = flags[stray] === false ? spellFlag(stray).replace('--', '--no-') : spellFlag(stray);
    return refuse(`${subcommand ? `"${subcommand}"` : 'A game'} does not take ${option}.`);
  }
  const invocation = readKind(kind, rest, flags, now);
  return invocation.ok && extra !== undefined ? refuse(`${quote(extra)} is one argument too many.`) : invocation;
}
