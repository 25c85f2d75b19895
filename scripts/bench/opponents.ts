import { range } from '../../source/common/numbers';
import { noProgress } from '../../source/common/progress';
import { randomKey } from '../../source/common/random';
import { newGame } from '../../source/engine/game';
import { PRESETS, type Rules } from '../../source/engine/rules';
import { applyShot, cellsInMove, newTable, winnerOf } from '../../source/engine/turns';
import { admiral, MOST_LEARNED } from '../../source/opponents/admiral';
import { effortOf, type Level, moveOf } from '../../source/opponents/roster';
import { dealtGame, playedOut, type Shooter } from '../games';
import { againstNode, reportTiming, timed } from './measure';

function crowd(side: number, ships: number, length: number, turns: Rules['turns']): Rules {
  return { ...PRESETS.classic, width: side, height: side, lengths: new Array(ships).fill(length), turns };
}

/** The first turn is the slowest, since the most layouts are left. */
async function firstTurn(level: Level, rules: Rules, round: number): Promise<number> {
  const { target } = dealtGame(rules, `turn-${round}`);
  const learnedFleets = range(MOST_LEARNED).map(() => target);
  let table = newTable([newGame(rules, target), newGame(rules, target)]);
  return timed(async () => {
    while (table.turn.side === 0 && winnerOf(table) === undefined) {
      const { sees, shotCount } = table.seats[0];
      const order = { level, learnedFleets, observation: sees, count: cellsInMove(table), effort: effortOf(table) };
      table = moveOf({ ...order, random: randomKey('turn', `${shotCount}`) }, noProgress).reduce(applyShot, table);
    }
  });
}

/** The slowest move of a game against ships that do not touch, which keep the extra count alive. */
async function slowestMove(rules: Rules, round: number): Promise<number> {
  const { target } = dealtGame({ ...rules, touch: false }, `apart-${round}`);
  let slowest = 0;
  const timedAdmiral: Shooter = (...given) => {
    const start = performance.now();
    const cells = admiral(...given);
    slowest = Math.max(slowest, performance.now() - start);
    return cells;
  };
  playedOut(newGame(rules, target), timedAdmiral, `${round}`);
  return slowest;
}

export async function benchOpponents(): Promise<void> {
  for (const name of ['classic', 'pacific'] as const) {
    const timing = await againstNode(7, (round) => firstTurn('admiral', PRESETS[name], round));
    reportTiming(`The admiral's first move: ${name}`, timing, 10);
    reportTiming(
      `Its slowest, ships apart: ${name}`,
      await againstNode(5, (round) => slowestMove(PRESETS[name], round)),
      15,
    );
  }
  const hardest: Record<string, Rules> = {
    '26x26, 40x5, salvo': crowd(26, 40, 5, 'salvo'),
    '26x26, 24x25, again': crowd(26, 24, 25, 'again'),
    'russian, salvo': { ...PRESETS.russian, turns: 'salvo' },
    russian: PRESETS.russian,
  };
  for (const [name, rules] of Object.entries(hardest)) {
    for (const level of ['hard', 'admiral'] as const) {
      reportTiming(`A turn by ${level}: ${name}`, await againstNode(1, (round) => firstTurn(level, rules, round)), 100);
    }
  }
}
