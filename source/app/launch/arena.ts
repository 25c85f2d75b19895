import { accessSync, constants, existsSync, realpathSync } from 'node:fs';
import { noProgress } from '../../common/progress';
import { accept, type Result, refuse } from '../../common/result';
import { unknownWord } from '../../common/spelling';
import { fold, formatList, printable, quote } from '../../common/text';
import { deal } from '../../engine/deal';
import { aimsOf } from '../../engine/game';
import { presetNamed } from '../../engine/rules';
import type { ArenaOptions } from '../../features/arena/arena';
import type { Reviewer } from '../../features/arena/coaching';
import { LEVELS, type Level } from '../../opponents/roster';
import { makeFolder } from '../../storage/files';
import { causeOf } from '../../storage/game-file';
import type { Console } from '../lines/console';
import type { Solver } from '../solver-thread/solver';
import { limitHeapGrowth } from '../store/heap';
import type { ArenaBundle } from '../store/work';
import { EXIT, statusAfter, untilStopped } from './exits';
import type { Flags } from './flags';
import { folderFor } from './folders';
import { readNumber, readSpec } from './game-flags';

/** The seed may be left to the run. */
export type ArenaRequest = Omit<ArenaOptions, 'seed'>;

const MOST_PLAYERS = 32;
const MILLISECONDS_BETWEEN_BARS = 200;
export function readArena(words: readonly string[], flags: Flags): Result<ArenaRequest> {
  const presets = words.flatMap((word) => presetNamed(fold(word)) ?? []);
  const players = words.filter((word) => !presetNamed(fold(word)));
  const duels = flags.duels ?? false;
  if (presets.length > 1) return refuse(`Give one rule set, and not ${formatList(presets, 'and')}.`);
  if (players.some((player) => player.trim() === '')) return refuse("A player's command is empty.");
  if (players.length < (duels ? 2 : 1))
    return refuse(
      `Name ${duels ? 'at least two players' : 'the players'}: ${formatList(LEVELS)}, or a command in quotes, as in: battleship arena "python3 mybot.py" hard`,
    );
  if (players.length > MOST_PLAYERS) return refuse(`The arena takes at most ${MOST_PLAYERS} players.`);
  const spec = readSpec(presets.at(0) ?? 'pacific', flags);
  if (!spec.ok) return spec;
  const games = readNumber('games', flags);
  if (!games.ok) return games;
  const timeLimit = readNumber('timeLimit', flags);
  if (!timeLimit.ok) return timeLimit;
  const dealt = deal(spec.value, '');
  return dealt.ok
    ? accept({
        spec: spec.value,
        players,
        duels,
        games: games.value,
        timeLimit: timeLimit.value,
        keepsStderr: flags.keep !== undefined,
      })
    : dealt;
}

export function readLevel(word: string | undefined): Result<Level> {
  if (word === undefined) return refuse(`Say which level: ${formatList(LEVELS)}.`);
  const level = LEVELS.find((known) => known === fold(word));
  return level ? accept(level) : refuse(unknownWord('level', word, LEVELS));
}

/** Found before the games, which may take long. */
function keepProblem(folder: string): string | undefined {
  const data = folderFor('data', process.env);
  try {
    makeFolder(folder);
    accessSync(`${folder}/.`, constants.W_OK);
    const isDataFolder = data.ok && existsSync(data.value) && realpathSync(data.value) === realpathSync(folder);
    return isDataFolder ? 'it is your data folder, where they would count as your own games.' : undefined;
  } catch (error) {
    return causeOf(error);
  }
}

function reviewerFor(solver: Solver): Reviewer {
  return (game, signal) =>
    solver.solve({ kind: 'review', observation: game.sees, aims: aimsOf(game) }, { signal, onProgress: noProgress });
}

/** Gives the exit status. */
export async function runArena(
  { Arena }: ArenaBundle,
  options: ArenaOptions,
  { keep, json = false, plain, brief }: Flags,
  console: Console,
  newSolver: () => Solver,
): Promise<number> {
  const problem = keep && keepProblem(keep);
  if (keep && problem) {
    console.notify([`Cannot keep the games in ${printable(keep)}: ${problem}`]);
    return EXIT.badArguments;
  }
  await limitHeapGrowth();
  const arena = new Arena(options, [process.execPath, process.argv[1]]);
  let status: number = EXIT.done;
  void untilStopped().then((signal) => {
    status = statusAfter(signal);
    arena.stop();
  });
  const showsBar = !plain && !brief;
  const bar = showsBar ? setInterval(() => console.rewrite(arena.progress), MILLISECONDS_BETWEEN_BARS) : undefined;
  const played = await arena.play();
  if (played.ok && keep) await arena.review(() => reviewerFor(newSolver()));
  clearInterval(bar);
  if (showsBar) console.rewrite('');
  if (!played.ok) {
    console.notify([played.error]);
    return EXIT.badArguments;
  }
  console.print(arena.report(json));
  const kept = keep ? arena.keep(keep, new Date().toISOString()) : accept([]);
  if (!kept.ok) console.notify([kept.error]);
  else if (!json && kept.value.length > 0) console.print(['', ...kept.value]);
  return kept.ok ? status : EXIT.failed;
}

/** Answers until its input ends, and gives the exit status. */
export async function runBot({ LevelBot }: ArenaBundle, level: Level, console: Console): Promise<number> {
  const bot = new LevelBot(level);
  for await (const lines of console.lines()) {
    for (const line of lines) {
      const reply = bot.reply(line);
      if (!reply.ok) {
        console.notify([`Cannot follow ${quote(line, 60)}. ${reply.error}`]);
        return EXIT.failed;
      }
      if (reply.value !== undefined) console.print([reply.value]);
    }
    await console.flush();
  }
  return EXIT.done;
}
