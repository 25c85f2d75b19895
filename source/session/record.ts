import * as v from 'valibot';
import { type Cell, cellName, cellsOf, type Sea } from '../engine/cell';
import { type Duel, fireInDuel, newDuel, winnerOf } from '../engine/duel';
import { type Fleet, lengthsProblem, parseFleet } from '../engine/fleet';
import { fire, type Game, isWon, newGame, shotsOf } from '../engine/game';
import { parseCell } from '../engine/position';
import { isRandom, parseShipPlan, planAllows, planName, recipeProblem, rulesWith } from '../engine/recipe';
import { accept, acceptAll, type Result, refuse } from '../engine/result';
import { LIMITS, presetOf, type Rules, sizeProblem } from '../engine/rules';
import { spanName } from '../engine/ship';
import { asciiJson, printable, shorten } from '../engine/text';
import { isDate } from './calendar';
import { ASSISTS, gamesOf, type Play, RIVALS, rulesOf, type StoredMatch } from './match';

const FORMAT = 1;

const Count = v.pipe(v.number(), v.integer(), v.minValue(1));
const Name = v.pipe(v.string(), v.maxLength(30));
const Time = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((time) => !Number.isNaN(Date.parse(time))),
);

const RecordSchema = v.object({
  format: v.literal(FORMAT),
  rules: v.object({
    width: Count,
    height: Count,
    ships: v.pipe(v.array(Count), v.maxLength(LIMITS.ships)),
    touch: v.boolean(),
    drawnFrom: v.optional(Name),
  }),
  seed: v.string(),
  started: Time,
  played: Time,
  disclosed: v.optional(Time),
  assistance: v.array(v.picklist(ASSISTS)),
  daily: v.optional(v.object({ date: v.pipe(v.string(), v.check(isDate)), begunOnDate: v.boolean() })),
  duel: v.optional(v.object({ opponent: v.picklist(RIVALS), salvo: v.boolean() })),
  copy: v.optional(v.boolean()),
  games: v.array(v.object({ fleet: v.pipe(v.array(Name), v.maxLength(LIMITS.ships)), shots: v.array(Name) })),
});

type GameRecord = v.InferOutput<typeof RecordSchema>;
type Moves = { readonly fleet: Fleet; readonly shots: readonly Cell[] };

export function makeRecord(match: StoredMatch): string {
  const rules = rulesOf(match);
  const { play, recipe } = match;
  const record: GameRecord = {
    format: FORMAT,
    rules: {
      width: rules.width,
      height: rules.height,
      ships: [...rules.lengths],
      touch: rules.touch,
      drawnFrom: isRandom(recipe.ships) ? planName(recipe.ships) : undefined,
    },
    seed: match.seed,
    ...match.times,
    assistance: [...match.assists],
    daily: match.daily,
    duel: play.kind === 'duel' ? { opponent: play.rival, salvo: play.duel.salvo } : undefined,
    copy: match.copy || undefined,
    games: gamesOf(match).map((game) => ({
      fleet: game.fleet.map((ship) => spanName(rules, ship)),
      shots: shotsOf(game).map((shot) => cellName(rules, shot.cell)),
    })),
  };
  return `${asciiJson(record, 2)}\n`;
}

const cellsBySea = new Map<string, Map<string, Cell>>();

/** Statistics read every shot of every game, and a lookup is several times quicker than parsing. */
function readCells(sea: Sea, names: readonly string[]): Result<Cell[]> {
  const key = `${sea.width}x${sea.height}`;
  const cells = cellsBySea.get(key) ?? new Map(cellsOf(sea).map((cell) => [cellName(sea, cell), cell]));
  cellsBySea.set(key, cells);
  return acceptAll(
    names.map((name) => {
      const cell = cells.get(name);
      return cell === undefined ? parseCell(sea, name) : accept(cell);
    }),
  );
}

function readMoves(rules: Rules, game: GameRecord['games'][number]): Result<Moves> {
  const fleet = parseFleet(rules, game.fleet.join());
  if (!fleet.ok) return fleet;
  const problem = lengthsProblem(rules.lengths, fleet.value);
  if (problem) return refuse(problem);
  const shots = readCells(rules, game.shots);
  return shots.ok ? accept({ fleet: fleet.value, shots: shots.value }) : shots;
}

function replaySolo(rules: Rules, { fleet, shots }: Moves): Result<Game> {
  let game = newGame(rules, fleet);
  for (const cell of shots) {
    if (game.log?.shot.sunk && isWon(game)) return refuse('There are shots after the last ship sank.');
    game = fire(game, cell).game;
  }
  return accept(game);
}

function replayDuel(rules: Rules, sides: readonly Moves[], salvo: boolean): Result<Duel> {
  let duel = newDuel(rules, [sides[1].fleet, sides[0].fleet], salvo);
  while (winnerOf(duel) === undefined) {
    const cell = sides[duel.turn].shots.at(duel.games[duel.turn].shotCount);
    if (cell === undefined) break;
    const fired = fireInDuel(duel, cell);
    if (fired.shot.repeat) return refuse(`${cellName(rules, cell)} is bombed twice in a duel.`);
    duel = fired.duel;
  }
  const allPlayed = sides.every(({ shots }, side) => shots.length === duel.games[side].shotCount);
  return allPlayed ? accept(duel) : refuse('There are shots out of turn.');
}

function replay(rules: Rules, { games, duel }: GameRecord): Result<Play> {
  if (games.length !== (duel ? 2 : 1)) return refuse('A solo game has one fleet, and a duel has two.');
  const sides = acceptAll(games.map((game) => readMoves(rules, game)));
  if (!sides.ok) return sides;
  if (duel) {
    const fought = replayDuel(rules, sides.value, duel.salvo);
    return fought.ok ? accept({ kind: 'duel', duel: fought.value, rival: duel.opponent }) : fought;
  }
  const game = replaySolo(rules, sides.value[0]);
  return game.ok ? accept({ kind: 'solo', game: game.value }) : game;
}

function matchOf(id: string, record: GameRecord): Result<StoredMatch> {
  const { width, height, touch, drawnFrom } = record.rules;
  const rules = rulesWith(record.rules, record.rules.ships);
  const tooLarge = sizeProblem(rules);
  const play = tooLarge ? refuse(tooLarge) : replay(rules, record);
  if (!play.ok) return play;
  const ships = drawnFrom === undefined ? accept(rules.lengths) : parseShipPlan(drawnFrom);
  if (!ships.ok) return ships;
  const recipe = { width, height, touch, ships: ships.value };
  if (!planAllows(recipe.ships, rules.lengths) || recipeProblem(recipe)) {
    return refuse(`These ships cannot be drawn from ${planName(recipe.ships)}.`);
  }
  const { seed, daily, started, played, disclosed } = record;
  if (daily && (record.duel || presetOf(rules) !== 'pacific')) return refuse('A daily is a solo Pacific game.');
  const assists = [...new Set(record.assistance)];
  const times = { started, played, disclosed };
  return accept({ id, recipe, seed, play: play.value, assists, daily, copy: record.copy ?? false, times });
}

function parseJson(text: string): Result<unknown> {
  if (text.trim() === '') return refuse('it is empty.');
  try {
    return accept(JSON.parse(text));
  } catch {
    return refuse(/^\s*\{/.test(text) ? 'its JSON is cut short or damaged.' : 'it is not JSON.');
  }
}

/** Checks the shape, then replays the moves through the engine. A refusal is a clause about the file. */
export function parseRecord(id: string, text: string): Result<StoredMatch> {
  const json = parseJson(text);
  if (!json.ok) return json;
  if (v.is(v.object({ format: Count }), json.value) && json.value.format > FORMAT) {
    return refuse(`it is in format ${json.value.format}, from a newer battleship.`);
  }
  const record = v.safeParse(RecordSchema, json.value, { abortEarly: true });
  if (!record.success) {
    const field = v.getDotPath(record.issues[0]);
    return refuse(`it is not a saved game${field ? `: "${printable(shorten(field, 40))}" is missing or wrong` : ''}.`);
  }
  const match = matchOf(id, record.output);
  return match.ok ? match : refuse(`it is against the rules. ${match.error}`);
}
