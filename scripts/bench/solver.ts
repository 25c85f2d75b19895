import { createInterface } from 'node:readline';
import { range } from '../../source/common/numbers';
import { noProgress } from '../../source/common/progress';
import { cellName } from '../../source/engine/cell';
import { fire, shotsOf } from '../../source/engine/game';
import { allSunk } from '../../source/engine/observation';
import { parseCell } from '../../source/engine/position';
import { PRESETS, type PresetName } from '../../source/engine/rules';
import { spanName } from '../../source/engine/ship';
import { easy } from '../../source/opponents/easy';
import { estimate } from '../../source/solver/counting/estimate';
import { chancesOf, oddsOf } from '../../source/solver/odds';
import { dealtGame, playedOut, scattered } from '../games';
import { environment } from '../program';
import { againstNode, megabytes, report, reportTiming, runProgram, startProgram, timed } from './measure';

/** The targets were set as times on a machine where `node -e 0` takes 30 ms. */
function ratioFor(milliseconds: number): number {
  return Number((milliseconds / 30).toPrecision(3));
}

type Advisor = { readonly pid: number | undefined; ask(line?: string): Promise<{ best: string }>; close(): void };

/** The built advisor keeps no counts, so each `init` counts the empty sea again. */
export function openAdvisor(args: readonly string[], program?: string): Advisor {
  const child = startProgram(['odds', ...args, '--json'], environment(), program);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    pid: child.pid,
    async ask(line?: string): Promise<{ best: string }> {
      if (line) child.stdin.write(`${line}\n`);
      return JSON.parse((await answers.next()).value);
    },
    close: () => child.stdin.end(),
  };
}

async function benchEmptySea(rules: PresetName, rounds: number, milliseconds: number, memory?: number): Promise<void> {
  const advisor = openAdvisor([rules]);
  await advisor.ask();
  for (const _ of range(rounds / 2)) await advisor.ask('init');
  const timing = await againstNode(rounds, () => timed(() => advisor.ask('init')));
  reportTiming(`Odds on the empty sea, warm: ${rules}`, timing, ratioFor(milliseconds));
  if (memory) report(`Peak memory: ${rules}`, megabytes(advisor.pid, 'peak'), memory, ' MB');
  advisor.close();
}

async function playClassic(advisor: Advisor, seed: string): Promise<void> {
  const rules = PRESETS.classic;
  let game = dealtGame(rules, seed);
  for (let line = 'init'; !allSunk(game.sees); ) {
    const cell = parseCell(rules, (await advisor.ask(line)).best);
    if (!cell.ok) throw new Error(cell.error);
    game = fire(game, cell.value);
    const [{ outcome, sunkShip: sunk }] = shotsOf(game, 1);
    line = `${cellName(rules, cell.value)} ${outcome} ${sunk ? spanName(rules, sunk) : ''}`;
  }
}

async function benchWholeGames(): Promise<void> {
  const advisor = openAdvisor(['classic']);
  await advisor.ask();
  const classic = await againstNode(21, (round) => timed(() => playClassic(advisor, `bench-${round}`)));
  reportTiming('A whole classic game of best shots', classic, ratioFor(300));
  advisor.close();
}

/** Positions from the games of a weak player, who leaves hits open, and of one who bombs in no order at all. */
function worstEstimate(): number {
  const errors = (['pacific', 'classic', 'russian'] as const).flatMap((name) =>
    [0, 8, 16, 24, 32, 40].flatMap((shots) =>
      [easy, scattered].map((player) => {
        const seed = `estimate-${shots}`;
        const odds = oddsOf(playedOut(dealtGame(PRESETS[name], seed), player, seed, shots).sees, noProgress);
        if (!odds.ok || odds.value.constraints.kinds.length === 0) return 0;
        const guessed = chancesOf({ ...odds.value, ...estimate(odds.value.constraints, noProgress) });
        return Math.max(...chancesOf(odds.value).map((chance, cell) => Math.abs(chance - guessed[cell])));
      }),
    ),
  );
  return 100 * Math.max(...errors);
}

async function benchEstimates(): Promise<void> {
  const fleets = {
    '40 ships of 2 to 5': range(40).map((ship) => 2 + (ship % 4)),
    '8 ships of 2 to 5': range(8).map((ship) => 2 + (ship % 4)),
  };
  for (const [name, lengths] of Object.entries(fleets)) {
    for (const touching of ['--touch', '--no-touch']) {
      const args = ['odds', '--size', '26', '--ships', lengths.join(), touching, '--json'];
      const timing = await againstNode(3, async () => (await runProgram(args, '')).milliseconds);
      reportTiming(`Estimate on 26x26, ${name}, ${touching}`, timing, ratioFor(2000));
    }
  }
  report("Estimate's worst cell over 36 known positions", worstEstimate(), 2, ' pt');
}

export async function benchSolver(): Promise<void> {
  await benchEmptySea('classic', 40, 15);
  await benchEmptySea('pacific', 20, 45, 200);
  await benchEmptySea('russian', 4, 2000, 500);
  await benchWholeGames();
  await benchEstimates();
}
