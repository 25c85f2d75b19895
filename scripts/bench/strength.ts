import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Cell } from '../../source/engine/cell';
import { newGame } from '../../source/engine/game';
import { range, sum } from '../../source/engine/numbers';
import type { Observation } from '../../source/engine/observation';
import { noProgress } from '../../source/engine/progress';
import { pick, type Random } from '../../source/engine/random';
import { PRESETS, type PresetName } from '../../source/engine/rules';
import { placementsOf } from '../../source/engine/ship';
import { type Level, ROSTER } from '../../source/opponents/roster';
import { adviseInPlay } from '../../source/solver/advice';
import { dealtGame, playedOut, type Shooter } from '../games';

type Trial = {
  readonly level: Level;
  readonly rules: PresetName;
  readonly games: number;
  readonly target: readonly [number, number];
};

const TRIALS: readonly Trial[] = [
  { level: 'easy', rules: 'classic', games: 20_000, target: [60, 70] },
  { level: 'medium', rules: 'classic', games: 20_000, target: [50, 55] },
  { level: 'hard', rules: 'classic', games: 16_000, target: [0, 44.05] },
  { level: 'hard', rules: 'pacific', games: 4000, target: [0, 48.9] },
];
const REMEMBERED_SHOTS = 16;

const openings = new Map<string, readonly Cell[]>();

/** The hard level, but it remembers its choices in the openings, which games share and which cost the most. */
function rememberingHard(observation: Observation, random: Random): Cell | Cell[] {
  if (observation.answers.length > REMEMBERED_SHOTS) return ROSTER.hard(observation, random, noProgress, 1);
  const key = JSON.stringify(observation);
  const cells = openings.get(key) ?? adviseInPlay(observation).choice.cells;
  openings.set(key, cells);
  return pick(cells, random);
}

function playerAt(level: Level): Shooter {
  return level === 'hard' ? rememberingHard : ROSTER[level];
}

function playShare({ level, rules }: Trial, games: number, share: number, shares: number): void {
  const play = (game: number): void => {
    const seed = `report-${game}`;
    if (game >= games) process.disconnect();
    else
      process.send?.(playedOut(dealtGame(PRESETS[rules], seed), playerAt(level), seed).shotCount, () =>
        play(game + shares),
      );
  };
  play(share);
}

async function runTrial(trial: Trial, index: number, scale: number): Promise<void> {
  const games = Math.max(2, Math.round(trial.games * scale));
  const name = `${trial.level} on ${trial.rules}`.padEnd(19);
  const shares = availableParallelism();
  const shots: number[] = [];
  const runShare = (share: number): Promise<unknown> =>
    new Promise((resolve) => {
      const child = fork(fileURLToPath(import.meta.url), ['share', index, games, share, shares].map(String));
      child.on('exit', resolve).on('message', (count) => {
        if (shots.push(Number(count)) % 100 === 0) process.stderr.write(`\r${name}${shots.length} of ${games} games`);
      });
    });
  await Promise.all(range(shares).map(runShare));
  const mean = sum(shots) / shots.length;
  const error = Math.sqrt(sum(shots.map((count) => (count - mean) ** 2)) / (shots.length - 1) / shots.length);
  const [least, most] = trial.target;
  const verdict = shots.length === games && mean + 2 * error >= least && mean - 2 * error <= most ? 'met' : 'MISSED';
  const target = least > 0 ? `${least} to ${most}` : `at most ${most}`;
  process.stderr.write('\r');
  console.log(
    `${name}${mean.toFixed(2)} ± ${error.toFixed(2)} shots over ${shots.length} games; target ${target}: ${verdict}`,
  );
}

function reportMini(): void {
  const ships = placementsOf(PRESETS.mini, 4);
  const coach: Shooter = (observation) => adviseInPlay(observation).choice.cells[0];
  const total = sum(ships.map((ship) => playedOut(newGame(PRESETS.mini, [ship]), coach, '').shotCount));
  console.log(
    `${'coach on mini'.padEnd(19)}${total}/${ships.length} guesses; target 108/17: ${total === 108 ? 'met' : 'MISSED'}`,
  );
}

const [first = '1', ...numbers] = process.argv.slice(2);
if (first === 'share') {
  const [index, games, share, shares] = numbers.map(Number);
  playShare(TRIALS[index], games, share, shares);
} else {
  reportMini();
  for (const [index, trial] of TRIALS.entries()) await runTrial(trial, index, Number(first));
}
