import { range, sum } from '../../source/common/numbers';
import { newGame } from '../../source/engine/game';
import { PRESET_NAMES, PRESETS, type PresetName } from '../../source/engine/rules';
import { placementsOf } from '../../source/engine/ship';
import type { Level } from '../../source/opponents/roster';
import { adviseInPlay } from '../../source/solver/advice';
import { dealtGame, playedOut, type Shooter } from '../games';
import { benchAdmiral } from './admiral';
import { reportBouts } from './bouts';
import { benchScores } from './scores';
import { benchSlips } from './slips';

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

function reportMini(): void {
  const ships = placementsOf(PRESETS.mini, 4);
  const coach: Shooter = (observation) => adviseInPlay(observation).choice.cells[0];
  const total = sum(ships.map((ship) => playedOut(newGame(PRESETS.mini, [ship]), coach, '').shotCount));
  console.log(
    `${'coach on mini'.padEnd(44)}${total}/${ships.length} guesses; target 108/17: ${total === 108 ? 'met' : 'MISSED'}`,
  );
}

const [scale = '1', only, ...presets] = process.argv.slice(2);
const scaled = (games: number): number => Math.max(2, Math.round(games * Number(scale)));

if (!only || only === 'levels') {
  reportMini();
  for (const { level, rules, games, target } of TRIALS) {
    const seeds = range(scaled(games)).map((game) => `report-${game}`);
    const bouts = seeds.map((seed) => ({ level, rules, seed, fleet: dealtGame(PRESETS[rules], seed).target }));
    await reportBouts(`${level} on ${rules}`, bouts, ...target);
  }
}
if (!only || only === 'admiral') await benchAdmiral(scaled);
if (!only || only === 'scores')
  benchScores(
    scaled,
    PRESET_NAMES.filter((name) => presets.length === 0 || presets.includes(name)),
  );

if (!only || only === 'slips') benchSlips(scaled(300));
