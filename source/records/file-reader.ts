import * as v from 'valibot';
import { checkShape, parseJson } from '../common/json';
import { accept, acceptAll, type Result, refuse } from '../common/result';
import type { Cell, Sea } from '../engine/cell';
import { checkFleet, type Fleet, lengthsProblem } from '../engine/fleet';
import { parseCell } from '../engine/position';
import { LIMITS, type Rules, rulesKey, sizeProblem } from '../engine/rules';
import { parseShipPlan, planAllows, planName, specOf, specProblem } from '../engine/rules-spec';
import { parseSpans } from '../engine/ship';
import { Count, rulesFrom } from '../engine/stored-rules';
import { applyShot, type Side, shotProblem, type Table, winnerOf } from '../engine/turns';
import { applyStep, newNetworkMatch } from './duel-steps';
import { FIRST_WITH_VERDICT, Format2Schema, type GameRecord, NEWEST_FORMAT, RecordSchema } from './file-format';
import { shotNames } from './file-writer';
import { isOver, type Match, type Seat, type StoredMatch } from './match';
import { nameOrNone } from './names';
import { Hex } from './network/protocol';
import { seatPlayers } from './new-match';
import { oldExposure } from './old-verdicts';

type Played = Pick<Match, 'seats' | 'turn' | 'resigned' | 'network'>;
type Moves = { readonly fleet: Fleet; readonly shots: readonly Cell[] };

/** Statistics read every shot and ship of every game, and the same names come again and again. */
function memoize<Value>(
  parse: (sea: Sea, name: string) => Result<Value>,
): (sea: Sea, names: readonly string[]) => Result<Value[]> {
  const bySea = new Map<number, Map<string, Result<Value>>>();
  return (sea, names) => {
    const key = sea.width * LIMITS.row + sea.height;
    const known = bySea.get(key) ?? new Map<string, Result<Value>>();
    bySea.set(key, known);
    const read = (name: string): Result<Value> => {
      const remembered = known.get(name);
      if (remembered) return remembered;
      const result = parse(sea, name);
      if (result.ok) known.set(name, result);
      return result;
    };
    return acceptAll(names.map(read));
  };
}

const readCells = memoize(parseCell);
const readShips = memoize(parseSpans);

function readFleet(rules: Rules, spans: readonly string[]): Result<Fleet> {
  const ships = readShips(rules, spans);
  const fleet = ships.ok ? checkFleet(rules, ships.value.flat()) : ships;
  const problem = fleet.ok && lengthsProblem(rules.lengths, fleet.value);
  return problem ? refuse(problem) : fleet;
}

function readLearnedFleets(rules: Rules, { duel, studied }: GameRecord): Result<Fleet[] | undefined> {
  if (duel?.opponent !== 'admiral' || studied === null) return accept(undefined);
  return studied
    ? acceptAll(studied.map((spans) => readFleet(rules, spans)))
    : refuse('A duel with the admiral has "studied".');
}

/** A bot's plan starts with the shots that it has fired, and goes on until the player's fleet is sunk. */
function readPlannedShots(
  rules: Rules,
  { duel, planned = [] }: GameRecord,
  seat: Seat | undefined,
): Result<Cell[] | undefined> {
  if (duel?.opponent !== 'bot' || !seat) return accept(undefined);
  const cells = readCells(rules, planned);
  if (!cells.ok) return cells;
  const isWhole =
    new Set(cells.value).size === planned.length && seat.target.flat().every((cell) => cells.value.includes(cell));
  return isWhole && rules.turns !== 'volley' && seat.sees.answers.every(({ cell }, shot) => cell === cells.value[shot])
    ? cells
    : refuse('A duel with a bot has "planned": its shots in order, up to the last ship.');
}

/** A name is outside text. One that breaks the rules for names is passed over. */
function readPlayers({ duel, players }: GameRecord): string[] | undefined {
  return duel && players?.map(nameOrNone);
}

function readMoves(rules: Rules, game: GameRecord['games'][number]): Result<Moves> {
  const fleet = readFleet(rules, game.fleet);
  if (!fleet.ok) return fleet;
  const shots = readCells(rules, game.shots);
  return shots.ok ? accept({ fleet: fleet.value, shots: shots.value }) : shots;
}

function replay(rules: Rules, { games, duel, seed }: GameRecord): Result<Table<Seat>> {
  if (games.length !== (duel ? 2 : 1)) return refuse('A solo game has one fleet, and a duel has two.');
  const read = acceptAll(games.map((game) => readMoves(rules, game)));
  if (!read.ok) return read;
  const sides = read.value;
  let table = seatPlayers(
    rules,
    sides.map(({ fleet }) => fleet),
    duel?.opponent,
    seed,
  );
  while (winnerOf(table) === undefined) {
    const { side } = table.turn;
    const cell = sides[side].shots.at(table.seats[side].shotCount);
    if (cell === undefined) break;
    const problem = shotProblem(table, cell);
    if (problem) return refuse(problem);
    table = applyShot(table, cell);
  }
  if (winnerOf(table) === undefined && rules.turns === 'volley' && table.turn.fired[table.turn.side] > 0) {
    return refuse('A volley is cut short.');
  }
  if (sides.every(({ shots }, side) => shots.length === table.seats[side].shotCount)) return accept(table);
  return refuse(duel ? 'There are shots out of turn.' : 'There are shots after the last ship sank.');
}

/** A network duel is its steps. The rest of its file is for people to read, and must agree with them. */
function replaySteps(rules: Rules, record: GameRecord): Result<Played> {
  const { network, games, duel, seed } = record;
  if (!network || duel?.opponent !== 'network' || games.length !== 2 || !v.is(Hex, seed)) {
    return refuse('A network duel has "network", two fleets, and its id for a seed.');
  }
  if (!planAllows(rules.lengths, network.offeredShips ?? rules.lengths))
    return refuse('"offeredShips" disagrees with its ships.');
  const fleet = readFleet(rules, games[1].fleet);
  if (!fleet.ok) return fleet;
  let match = newNetworkMatch('', seed, specOf(rules), { rules, fleet: fleet.value }, network);
  for (const [index, step] of network.steps.entries()) {
    const next = applyStep(match, step);
    if (!next.ok) return refuse(`Step ${index + 1}: ${next.error}`);
    match = next.value;
  }
  const { seats, turn, resigned } = match;
  const agrees = seats.every((seat, side) => shotNames(seat).join() === games[side].shots.join());
  return agrees
    ? accept({ seats, turn, resigned, network: match.network })
    : refuse('Its shots disagree with its steps.');
}

function replayLocal(rules: Rules, record: GameRecord): Result<Played> {
  const table = replay(rules, record);
  if (!table.ok) return table;
  const resigned = record.resigned ? ((record.resigned - 1) as Side) : undefined;
  if (resigned !== undefined && (!table.value.seats.at(resigned) || winnerOf(table.value) !== undefined)) {
    return refuse('Only a player of a game that is not over can resign.');
  }
  return accept({ resigned, ...table.value });
}

function withPencilMarks(seat: Seat, { marks, erased }: GameRecord['games'][number]): Result<Seat> {
  if (!marks && !erased) return accept(seat);
  const lists = acceptAll([marks, erased].map((names = []) => readCells(seat.sees.rules, names)));
  if (!lists.ok) return lists;
  const [pencilMarks, erasedMarks] = lists.value.map((cells) => (cells.length > 0 ? [...new Set(cells)] : undefined));
  return accept({ ...seat, pencilMarks, erasedMarks });
}

function matchOf(id: string, record: GameRecord): Result<StoredMatch> {
  const { drawnFrom } = record.rules;
  const rules = rulesFrom(record.rules, record.duel);
  const tooLarge = sizeProblem(rules);
  const isNetworked = record.network || record.duel?.opponent === 'network';
  const play = tooLarge ? refuse(tooLarge) : (isNetworked ? replaySteps : replayLocal)(rules, record);
  if (!play.ok) return play;
  const ships = drawnFrom === undefined ? accept(rules.lengths) : parseShipPlan(drawnFrom);
  if (!ships.ok) return ships;
  const spec = specOf(rules, ships.value);
  if (!planAllows(spec.ships, rules.lengths) || specProblem(spec)) {
    return refuse(`These ships cannot be drawn from ${planName(spec.ships)}.`);
  }
  const { seed, daily, started, played, disclosed } = record;
  if (daily && (record.duel || rulesKey(rules) !== 'pacific')) return refuse('A daily is a solo Pacific game.');
  const studied = readLearnedFleets(rules, record);
  if (!studied.ok) return studied;
  const planned = readPlannedShots(rules, record, play.value.seats.at(1));
  if (!planned.ok) return planned;
  const seats = acceptAll(play.value.seats.map((seat, side) => withPencilMarks(seat, record.games[side])));
  if (!seats.ok) return seats;
  const assists = [...new Set(record.assistance)];
  const match = {
    id,
    spec,
    seed,
    assists,
    daily,
    learnedFleets: studied.value,
    times: { started, played },
    plannedShots: planned.value,
    beat: record.duel ? undefined : record.beat,
    players: readPlayers(record),
    isPlacing: record.placing,
    score: record.score && 'lost' in record.score ? record.score : undefined,
    ...play.value,
    seats: seats.value,
  };
  if (record.verdict && !isOver(match)) return refuse('Only a finished game has a verdict.');
  const old =
    record.format < FIRST_WITH_VERDICT
      ? { exposedAt: oldExposure(match, disclosed), isCopy: record.copy ?? false }
      : undefined;
  // Formats 1 to 3 kept their scores elsewhere, so any of their games may have had one.
  const hadScore = record.rescore || record.score || old;
  const needsScore =
    (hadScore && !match.score && !record.duel && isOver(match) && match.seats[0].shotCount > 0) || undefined;
  return accept({ verdict: record.verdict, old, needsScore, ...match });
}

/** Checks the shape, then replays the moves through the engine. A refusal is a clause about the file. */
export function parseRecord(id: string, text: string): Result<StoredMatch> {
  const json = parseJson(text);
  if (!json.ok) return json;
  if (v.is(v.object({ format: Count }), json.value) && json.value.format > NEWEST_FORMAT) {
    return refuse(`it is in format ${json.value.format}, from a newer battleship.`);
  }
  const record = checkShape(
    v.is(v.object({ format: v.picklist([2, 3, 4, NEWEST_FORMAT]) }), json.value) ? Format2Schema : RecordSchema,
    json.value,
    'a saved game',
  );
  if (!record.ok) return record;
  const match = matchOf(id, record.value);
  return match.ok ? match : refuse(`it is against the rules. ${match.error}`);
}
