import type { Progress } from '../../common/progress';
import { noProgress } from '../../common/progress';
import { fold, quote } from '../../common/text';
import { areaOf, type Cell, cellName } from '../../engine/cell';
import { type Fleet, parseFleetUnder } from '../../engine/fleet';
import { type Game, newGame } from '../../engine/game';
import { answerAt, hitCount } from '../../engine/observation';
import { isOffTheSea, parseShots } from '../../engine/position';
import type { Rules } from '../../engine/rules';
import { placeCount } from '../../engine/rules';
import { applyShot, newTable, otherSide, type Side, type Table, winnerOf } from '../../engine/turns';
import type { Bot } from './bot';
import { Fault, type FaultReport } from './faults';
import { answerLine, duelEndLine, gameLine } from './protocol';

/** All that is settled before a game. The lists go by side, and a solo game has one. */
export type GameSetup = {
  /** From 1. */
  readonly number: number;
  readonly seed: string;
  readonly rules: Rules;
  /** The fleet that each side bombs, unless its rival places another. */
  readonly targets: readonly Fleet[];
  /** The numbers in the `game` lines. */
  readonly botSeeds: readonly string[];
  readonly first: Side;
  /** A lone bot is asked to place a fleet too, which a person will bomb. */
  readonly places?: boolean;
  /** Fleets to show each bot first, as if from earlier duels. The strength benchmark measures learning so. */
  readonly earlierFleets?: readonly Fleet[];
};

export type PlayedGame = {
  readonly setup: GameSetup;
  readonly table: Table<Game>;
  /** Each side's own fleet, or none where it was never placed. */
  readonly placed: readonly Fleet[];
  /** The side that sank its target, or whose rival made a fault. */
  readonly winner: Side | undefined;
  readonly fault: (FaultReport & { readonly side: Side }) | undefined;
  readonly milliseconds: readonly number[];
  readonly conversations: readonly (readonly string[])[];
};

/** A fault counts as many shots as the sea has cells. */
export function shotsCounted({ table, fault, setup }: PlayedGame, side: Side): number {
  return fault?.side === side ? areaOf(setup.rules) : table.seats[side].shotCount;
}

function fleetFrom(rules: Rules, line: string): Fleet | undefined {
  if (fold(line) === 'random') return undefined;
  const fleet = parseFleetUnder(rules, line);
  if (!fleet.ok) throw new Fault('illegal fleet', fleet.error);
  return fleet.value;
}

function shotFrom({ sees }: Game, line: string): Cell {
  const cells = parseShots(sees.rules, line);
  if (!cells.ok) throw new Fault(isOffTheSea(cells) ? 'off the sea' : 'not a move', cells.error);
  const [cell] = cells.value;
  if (cells.value.length > 1) throw new Fault('not a move', `${quote(line)} names more than one cell.`);
  if (answerAt(sees, cell)) throw new Fault('bombed before', `It had bombed ${cellName(sees.rules, cell)} before.`);
  return cell;
}

/** Referees one solo game or one duel. */
export async function playGame(
  setup: GameSetup,
  bots: readonly Bot[],
  progress: Progress = noProgress,
): Promise<PlayedGame> {
  const { rules, botSeeds, first, earlierFleets = [] } = setup;
  const sides: readonly Side[] = bots.length > 1 ? [first, otherSide(first)] : [0];
  const targets = [...setup.targets];
  const seated = (): Table<Game> =>
    newTable(
      targets.map((target) => newGame(rules, target)),
      first,
    );
  const milliseconds = [0, 0];
  const begun: Side[] = [];
  const placed: Fleet[] = [[], []];
  let table = seated();
  let side = first;
  let fault: PlayedGame['fault'];
  try {
    for (side of sides) await bots[side].ready();
    for (side of sides) {
      const bot = bots[side];
      for (const fleet of earlierFleets) {
        bot.tell(gameLine(rules, botSeeds[side]));
        bot.tell(duelEndLine(rules, { hasWon: false }, fleet));
      }
      bot.tell(gameLine(rules, botSeeds[side]));
      begun.push(side);
    }
    for (side of bots.length > 1 ? sides : []) {
      const bomber = otherSide(side);
      targets[bomber] = fleetFrom(rules, await bots[side].ask('place')) ?? targets[bomber];
      placed[side] = targets[bomber];
    }
    if (setup.places) placed[0] = fleetFrom(rules, await bots[0].ask('place')) ?? [];
    table = seated();
    while (winnerOf(table) === undefined) {
      side = table.turn.side;
      const bot = bots[side];
      table = applyShot(table, shotFrom(table.seats[side], await bot.ask('shoot')));
      milliseconds[side] += bot.lastWait;
      const { answers } = table.seats[side].sees;
      progress(hitCount(table.seats[side].sees) / placeCount(rules));
      bot.tell(answerLine('result', rules, answers[answers.length - 1]));
      bots.at(otherSide(side))?.tell(answerLine('rival', rules, answers[answers.length - 1]));
    }
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    fault = { ...(await bots[side].reportFault(error, setup.number)), side };
  }
  const winner = fault ? sides.find((other) => other !== side) : side;
  for (const told of begun.filter((other) => other !== fault?.side))
    bots[told].tell(bots.length > 1 ? duelEndLine(rules, { hasWon: told === winner }, placed[otherSide(told)]) : 'end');
  return { setup, table, placed, winner, fault, milliseconds, conversations: bots.map((bot) => bot.endGame()) };
}
