import type { ReactElement } from 'react';
import { readyValue } from '../../../common/result';
import type { Cell } from '../../../engine/cell';
import { isOneRow } from '../../../engine/cell';
import { type Scene, useView } from '../../../ui/components/context';
import { sketch } from '../../../ui/components/fleet';
import { innerSize, labelWidth, Panel } from '../../../ui/components/frame';
import { Ocean } from '../../../ui/components/ocean';
import { SeaScreen, useSeaPlan } from '../../../ui/components/sea-screen';
import { blank, firstThatFits, joinLines, type Line, span, wrap } from '../../../ui/layout/line';
import type { SeaPlan } from '../../../ui/layout/plan';
import type { Size } from '../../../ui/layout/viewport';
import { type Tile, withBrackets } from '../../../ui/sea/tiles';
import { type Note, note } from '../../../words/note';
import { puzzleAim } from '../controls/puzzle';
import { afterPuzzleMoves, conflictsIn, withWater } from '../logic/position';
import { shapesOf } from '../logic/puzzle';
import { basisOf, type Conflict, suppositionIn } from '../logic/steps';
import { secondsOf } from '../records/statistics';
import { type SeenPuzzle, shownCells } from '../state';
import {
  conflictSentence,
  foundShips,
  lineNeeds,
  PUZZLE_KEYS,
  PUZZLE_PROMPT,
  PUZZLE_RULES,
  puzzleTitle,
  SHORT_PUZZLE_PROMPT,
  solvedLine,
} from '../words/game';
import { hintSentence } from '../words/hints';
import { PuzzleCard, PuzzleFleet, suppositionLines } from './panels';
import {
  brokenCells,
  countSpans,
  type DrawnPosition,
  puzzleTiles,
  withBrokenCells,
  withStep,
  withSupposition,
} from './tiles';

const CARD: Size = { columns: 30, rows: 10 };
const MOST_HINT_ROWS = 3;

/** The headline already says that a trial has begun. */
function newsIn({ notes }: Scene, { game }: SeenPuzzle): readonly Note[] {
  return notes.filter(({ about }) => about !== 'puzzleTrial' || game.trialFrom === undefined);
}

/** The rules for a first puzzle, and else the messages, or the first rule that the position breaks. */
function notesFor(
  scene: Scene,
  mode: SeenPuzzle,
  conflicts: readonly Conflict[],
  plan: SeaPlan,
  isListed: boolean,
): readonly Note[] {
  const { game, hint, evident } = mode;
  const { puzzle } = game;
  if (mode.isSolutionShown) return [note('A move, or "show" again, hides the solution.')];
  const events = mode.told.filter(({ kind }) => kind !== 'declined');
  const said = newsIn(scene, mode);
  const isFirst = events.some((event) => event.kind === 'puzzleOpened' && event.isFirst);
  if (isFirst && said.every(({ tone }) => tone === 'plain'))
    return [...PUZZLE_RULES, PUZZLE_KEYS].map((text) => note(text));
  if (hint && events.at(-1)?.kind === 'puzzleHint' && said.every(({ tone }) => tone !== 'refusal')) {
    const isShort = isListed || wrap(hintSentence(puzzle, evident, hint), plan.contentWidth).length > MOST_HINT_ROWS;
    return [note(hintSentence(puzzle, evident, hint, isShort), 'heading')];
  }
  return said.length > 0
    ? said
    : conflicts.slice(0, 1).map((conflict) => note(conflictSentence(puzzle, conflict), 'problem'));
}

function drawnPosition(mode: SeenPuzzle, { preferences }: Scene, aim: Cell): DrawnPosition {
  const { game, isSolved, cells, evident } = mode;
  const { puzzle, moves, trialFrom } = game;
  const solution = readyValue(mode.solutions)?.first;
  const whole = solution ? shapesOf(puzzle, solution) : isSolved && withWater(cells);
  if (whole) return { puzzle, cells: whole, shown: whole, evident: whole };
  const beforeTrial = trialFrom === undefined ? undefined : afterPuzzleMoves(puzzle, moves.slice(0, trialFrom));
  return { puzzle, cells, shown: shownCells(mode, preferences), evident, beforeTrial, cursor: aim };
}

/** With the hint or the slip on them, once that has been told. */
function withHelp(tiles: readonly Tile[], { game, evident, hint, slip, isSolutionShown }: SeenPuzzle): readonly Tile[] {
  if (isSolutionShown) return tiles;
  if (slip?.isNamed) return withBrokenCells(tiles, [slip.cell]);
  if (!hint || hint.part === 0) return tiles;
  const supposition = suppositionIn(hint.step, hint.part);
  return supposition
    ? withSupposition(tiles, supposition)
    : withStep(tiles, basisOf(game.puzzle, evident, hint.step), hint.step);
}

function headlineOf({ game, isSolved, isSolutionShown }: SeenPuzzle): Note {
  if (isSolved) return note(solvedLine(game), 'triumph');
  if (isSolutionShown) return note('This is the solution.');
  return game.trialFrom === undefined
    ? note('Find where the ships lie.')
    : note('In a trial: "keep" or "drop", here or in the menu.', 'heading');
}

/** The fleet in one line, for a window with no room for its panel. */
function fleetLine({ game, cells }: SeenPuzzle): Line {
  const sketches = foundShips(game, cells).map(({ length, ship }) => [
    ship ? span(sketch(length, '░'), 'muted') : span(sketch(length)),
  ]);
  return joinLines(sketches, blank(1));
}

export function PuzzleScreen({ mode }: { mode: SeenPuzzle }): ReactElement {
  const { scene, look } = useView();
  const { game, isSolved } = mode;
  const { puzzle } = game;
  const hint = mode.isSolutionShown ? undefined : mode.hint;
  const aim = puzzleAim(mode, scene.bar.text);
  const plan = useSeaPlan({
    sea: { width: puzzle.width, height: puzzle.height, hasCounts: true },
    focus: aim,
    headline: [''],
  });
  const { side } = plan;
  const position = drawnPosition(mode, scene, aim);
  const conflicts = scene.preferences.ruleMarks ? conflictsIn(puzzle, position.shown) : [];
  const supposedEnd = hint && suppositionIn(hint.step, hint.part)?.end;
  const tiles = withHelp(withBrokenCells(puzzleTiles(position, look), brokenCells(conflicts)), mode);
  const listed = hint && side && suppositionLines(puzzle, hint, innerSize(side));
  const isCardAlone = isSolved && !(side && side.columns >= CARD.columns && side.rows >= CARD.rows);
  const name = [span('<<Solitaire>>', 'accent')];
  const width = labelWidth(plan.ocean.frame.columns);
  const needs = position.cursor === undefined ? [''] : lineNeeds(puzzle, mode.cells, aim);
  return (
    <SeaScreen
      plan={isCardAlone ? { ...plan, indent: 0 } : plan}
      header={{
        title: puzzleTitle(game),
        remark: scene.isUnsaved ? 'not saved' : game.assists.length > 0 ? 'assisted' : undefined,
        // Whole minutes, so that the screen keeps still.
        clock: scene.preferences.clock && !isSolved ? `${Math.floor(secondsOf(game) / 60)} min` : undefined,
      }}
      bar={{ prompts: isSolved ? undefined : [PUZZLE_PROMPT, SHORT_PUZZLE_PROMPT] }}
      headline={[headlineOf(mode)]}
      headlineRequired={game.trialFrom !== undefined && newsIn(scene, mode).length === 0}
      notes={notesFor(scene, mode, conflicts, plan, listed !== undefined)}
    >
      {isCardAlone ? (
        <PuzzleCard mode={mode} size={{ columns: plan.contentWidth, rows: plan.bodyRows }} />
      ) : (
        <Ocean
          viewport={plan.ocean}
          title={side ? name : firstThatFits([fleetLine(mode), name], width)}
          footer={firstThatFits(
            needs.map((text) => (text ? [span(text, 'muted')] : [])),
            width,
          )}
          tiles={isSolved ? tiles : withBrackets(tiles, '[]', [aim])}
          counts={countSpans(position, supposedEnd ? [supposedEnd] : conflicts, look)}
          cursor={isSolved ? undefined : aim}
          takesMouse={!isSolved}
        />
      )}
      {side && listed && <Panel size={side} title={[span('What follows', 'strong')]} lines={listed} />}
      {side && isSolved && !isCardAlone && <PuzzleCard mode={mode} size={side} />}
      {side && !isSolved && !listed && (
        <PuzzleFleet mode={mode} size={isOneRow(puzzle) ? side : { ...side, rows: plan.ocean.frame.rows }} />
      )}
    </SeaScreen>
  );
}
