import * as v from 'valibot';
import { checkShape, parseJson, Whole } from '../../../common/json';
import { accept, acceptAll, type Result, refuse } from '../../../common/result';
import { asciiJson, quote } from '../../../common/text';
import { cellName, type Sea } from '../../../engine/cell';
import { parseCell } from '../../../engine/position';
import { Count } from '../../../engine/stored-rules';
import type { Daily } from '../../../records/calendar';
import { RecordSchema } from '../../../records/file-format';
import type { Times } from '../../../records/match';
import type { OldFile, Verdict } from '../../../records/verdict';
import { parsePuzzle, puzzleText } from '../formats/text';
import type { Recipe } from '../logic/making';
import { afterPuzzleMoves, type PuzzleMove } from '../logic/position';
import { type Cells, PUZZLE_LEVELS, PUZZLE_SIZES, type Puzzle, SHIP, UNKNOWN, WATER } from '../logic/puzzle';

/** Puzzles have a folder of their own, so their formats are numbered apart from those of games. */
const FORMAT = 2;

const PUZZLE_ASSISTS = ['hint', 'check', 'show'] as const;
export type PuzzleAssist = (typeof PUZZLE_ASSISTS)[number];

/** A puzzle with the player's work on it. */
export type PuzzleGame = {
  readonly id: string;
  readonly puzzle: Puzzle;
  /** Someone else's puzzle has no recipe. */
  readonly recipe?: Recipe;
  readonly daily?: Daily;
  readonly moves: readonly PuzzleMove[];
  /** How many of the moves stand. The others were undone, and can be redone. */
  readonly done: number;
  /** In a trial: how many moves stood when it began. */
  readonly trialFrom?: number;
  readonly assists: readonly PuzzleAssist[];
  /** For how long it has been on the screen. */
  readonly milliseconds: number;
  /** A puzzle is stored from the moment that it is shown, so it always has times. */
  readonly times: Times;
  /** A puzzle gets its verdict once it is solved and saved. */
  readonly verdict?: Verdict;
  readonly old?: OldFile;
  readonly lastSaved?: PuzzleGame;
};

export function newPuzzleGame(id: string, puzzle: Puzzle, time: string): PuzzleGame {
  const times = { started: time, played: time };
  return { id, puzzle, moves: [], done: 0, assists: [], milliseconds: 0, times };
}

export function cellsOfGame({ puzzle, moves, done }: PuzzleGame): Cells {
  return afterPuzzleMoves(puzzle, moves.slice(0, done));
}

const MOVE_WORDS = { ship: SHIP, water: WATER, clear: UNKNOWN } as const;

const Schema = v.object({
  format: v.picklist([1, FORMAT]),
  puzzle: v.array(v.string()),
  recipe: v.optional(v.object({ level: v.picklist(PUZZLE_LEVELS), size: v.picklist(PUZZLE_SIZES), seed: v.string() })),
  daily: RecordSchema.entries.daily,
  started: RecordSchema.entries.started,
  played: RecordSchema.entries.played,
  milliseconds: Whole,
  assistance: v.array(v.picklist(PUZZLE_ASSISTS)),
  copy: RecordSchema.entries.copy,
  verdict: RecordSchema.entries.verdict,
  moves: v.array(v.string()),
  undone: v.array(v.string()),
  trialFrom: v.optional(Whole),
});

function moveText(sea: Sea, { mark, cells }: PuzzleMove): string {
  const word = mark === SHIP ? 'ship' : mark === WATER ? 'water' : 'clear';
  return [word, ...cells.map((cell) => cellName(sea, cell))].join(' ');
}

function readMove(sea: Sea, text: string): Result<PuzzleMove> {
  const [word, ...names] = text.split(' ');
  const mark = Object.entries(MOVE_WORDS).find(([known]) => known === word)?.[1];
  const cells = mark ? acceptAll(names.map((name) => parseCell(sea, name))) : refuse(`${quote(text)} is no move.`);
  return cells.ok ? accept({ mark: mark ?? UNKNOWN, cells: cells.value }) : cells;
}

export function puzzleRecord(game: PuzzleGame): string {
  const { puzzle, recipe, daily, times, milliseconds, assists, verdict, moves, done } = game;
  const texts = moves.map((move) => moveText(puzzle, move));
  const record = {
    format: FORMAT,
    puzzle: puzzleText(puzzle),
    recipe,
    daily,
    ...times,
    milliseconds,
    assistance: assists,
    verdict,
  };
  return `${asciiJson({ ...record, moves: texts.slice(0, done), undone: texts.slice(done), trialFrom: game.trialFrom }, 2)}\n`;
}

/** A refusal is a clause about the file. */
export function parsePuzzleRecord(id: string, text: string): Result<PuzzleGame> {
  const json = parseJson(text);
  if (!json.ok) return json;
  if (v.is(v.object({ format: Count }), json.value) && json.value.format > FORMAT)
    return refuse(`it is in format ${json.value.format}, from a newer battleship.`);
  const record = checkShape(Schema, json.value, 'a saved puzzle');
  if (!record.ok) return record;
  const {
    format,
    recipe,
    daily,
    started,
    played,
    milliseconds,
    assistance,
    copy = false,
    verdict,
    moves,
    undone,
    trialFrom,
  } = record.value;
  const puzzle = parsePuzzle(record.value.puzzle.join('\n'));
  if (!puzzle.ok) return refuse(`its puzzle is wrong. ${puzzle.error}`);
  const all = acceptAll([...moves, ...undone].map((move) => readMove(puzzle.value, move)));
  if (!all.ok) return refuse(`a move is wrong. ${all.error}`);
  const times = { started, played };
  return accept({
    id,
    puzzle: puzzle.value,
    recipe,
    daily,
    moves: all.value,
    done: moves.length,
    trialFrom: trialFrom && Math.min(trialFrom, moves.length),
    assists: assistance,
    milliseconds,
    times,
    verdict,
    // In format 1, an attempt that began in the very millisecond of another's last move came first.
    old: format < FORMAT ? { exposedAt: Date.parse(started) - 1, isCopy: copy } : undefined,
  });
}
