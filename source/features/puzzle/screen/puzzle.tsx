import type { ReactElement } from 'react';
import { readyValue } from '../../../common/result';
import { pluralize } from '../../../common/text';
import { spanName } from '../../../engine/ship';
import { bannerLines, figure, stepLines } from '../../../ui/components/card';
import { type Scene, useLook, useView } from '../../../ui/components/context';
import { type ListedShip, shipList, sketch } from '../../../ui/components/fleet';
import { innerSize, labelWidth, Panel } from '../../../ui/components/frame';
import { Ocean } from '../../../ui/components/ocean';
import { SeaScreen, useSeaPlan } from '../../../ui/components/sea-screen';
import { blank, firstThatFits, flow, joinLines, type Line, span, wrap } from '../../../ui/layout/line';
import type { SeaPlan } from '../../../ui/layout/plan';
import type { Size } from '../../../ui/layout/viewport';
import { withBrackets } from '../../../ui/sea/tiles';
import { admissions } from '../../../words/game';
import { type Note, note } from '../../../words/note';
import { PUZZLE_STEPS, puzzleAim } from '../controls/puzzle';
import { conflictsIn, withWater } from '../logic/position';
import { shapesOf } from '../logic/puzzle';
import { basisOf, type Conflict } from '../logic/steps';
import { levelKey, secondsOf } from '../records/statistics';
import type { PuzzleMode, SeenPuzzle } from '../state';
import {
  conflictSentence,
  durationWords,
  foundShips,
  PUZZLE_KEYS,
  PUZZLE_PROMPT,
  PUZZLE_RULES,
  puzzleTitle,
  SEEN_BEFORE,
  SHORT_PUZZLE_PROMPT,
  solvedLine,
} from '../words/game';
import { stepSentence } from '../words/hints';
import { countSpans, puzzleTiles, withHint } from './tiles';

const CARD: Size = { columns: 30, rows: 8 };

type Props = { readonly mode: PuzzleMode; readonly size: Size };

function sketches({ game, cells }: PuzzleMode): Line[] {
  return foundShips(game, cells).map(({ length, ship }) => [
    ship ? span(sketch(length, '░'), 'muted') : span(sketch(length)),
  ]);
}

function PuzzleFleet({ mode, size }: Props): ReactElement {
  const { game, cells } = mode;
  const statuses = foundShips(game, cells);
  const ships = statuses.map(({ length, ship }): ListedShip => {
    const labels = ship
      ? [[span(`found ${spanName(game.puzzle, ship)}`, 'good')], [span('found', 'good')]]
      : [[span(String(length), 'muted')]];
    return { length, style: ship ? 'banner' : 'shipMark', labels };
  });
  const room = innerSize(size);
  const lines = shipList(ships, room, useLook()) ?? flow(sketches(mode), 1, room.columns);
  const footer = [span(`${statuses.filter(({ ship }) => ship).length} of ${statuses.length} found`, 'muted')];
  return <Panel size={size} title={[span('Fleet', 'strong')]} lines={lines} footer={footer} />;
}

function PuzzleCard({ mode: { game, standing, chosen }, size }: Props): ReactElement {
  const { columns, rows } = innerSize(size);
  const statistics = readyValue(standing);
  const best = statistics?.levels[levelKey(game.recipe)]?.bestSeconds;
  const streak = game.daily && statistics?.daily.streak;
  const figures = [
    figure('Time', durationWords(secondsOf(game)), admissions(game.verdict, [], SEEN_BEFORE).at(0)),
    ...(game.recipe && typeof best === 'number' ? [figure('Best', durationWords(best))] : []),
    ...(streak ? [figure('Streak', pluralize(streak, 'day'))] : []),
  ];
  const gap = rows >= 9 ? [[]] : [];
  const lines = [
    ...bannerLines({ text: 'SOLVED', isWin: true }, columns, rows >= 11 ? 3 : 1),
    ...gap,
    ...figures,
    ...gap,
    ...stepLines(PUZZLE_STEPS, chosen, { columns, rows }),
  ];
  return <Panel size={size} title={[span('Result', 'strong')]} lines={lines} />;
}

/** The rules for a first puzzle, and else the messages, or the first rule that the position breaks. */
function notesFor(scene: Scene, mode: SeenPuzzle, conflicts: readonly Conflict[], plan: SeaPlan): readonly Note[] {
  const { puzzle } = mode.game;
  if (mode.isSolutionShown) return [note('A move, or "show" again, hides the solution.')];
  const events = mode.told.filter(({ kind }) => kind !== 'declined');
  const said = scene.notes;
  const isFirst = events.some((event) => event.kind === 'puzzleOpened' && event.isFirst);
  if (isFirst && said.every(({ tone }) => tone === 'plain'))
    return [...PUZZLE_RULES, PUZZLE_KEYS].map((text) => note(text));
  const step = mode.hint?.isTold && events.at(-1)?.kind === 'puzzleHint' ? mode.hint.step : undefined;
  if (step && wrap(stepSentence(puzzle, step), plan.width).length > 3)
    return [note(stepSentence(puzzle, step, true), 'heading')];
  return said.length > 0
    ? said
    : conflicts.slice(0, 1).map((conflict) => note(conflictSentence(puzzle, conflict), 'refusal'));
}

export function PuzzleScreen({ mode }: { mode: SeenPuzzle }): ReactElement {
  const { scene } = useView();
  const { game, hint, isSolved } = mode;
  const { puzzle } = game;
  const aim = puzzleAim(mode, scene.bar.text);
  const plan = useSeaPlan({
    sea: { width: puzzle.width, height: puzzle.height, hasCounts: true },
    focus: aim,
    headline: [''],
  });
  const solution = readyValue(mode.solutions)?.first;
  const cells = solution ? shapesOf(puzzle, solution) : isSolved ? withWater(mode.cells) : mode.cells;
  const conflicts = conflictsIn(puzzle, cells);
  const plain = puzzleTiles(puzzle, cells, conflicts);
  const tiles = hint?.isTold && !solution ? withHint(plain, basisOf(puzzle, cells, hint.step), hint.step) : plain;
  const { side } = plan;
  const isCardAlone = isSolved && !(side && side.columns >= CARD.columns && side.rows >= CARD.rows);
  const Beside = isSolved ? PuzzleCard : PuzzleFleet;
  const fleet = joinLines(sketches(mode), blank(1));
  const name = [span('<<Solitaire>>', 'accent')];
  return (
    <SeaScreen
      plan={isCardAlone ? { ...plan, indent: 0 } : plan}
      header={{
        title: puzzleTitle(game),
        remark: scene.isUnsaved ? 'not saved' : game.assists.length > 0 ? 'assisted' : undefined,
      }}
      bar={{ prompts: isSolved ? undefined : [PUZZLE_PROMPT, SHORT_PUZZLE_PROMPT] }}
      headline={[
        isSolved
          ? note(solvedLine(game), 'triumph')
          : note(solution ? 'This is the solution.' : 'Find where the ships lie.'),
      ]}
      headlineRequired={false}
      notes={notesFor(scene, mode, conflicts, plan)}
    >
      {isCardAlone ? (
        <PuzzleCard mode={mode} size={{ columns: plan.width, rows: plan.bodyRows }} />
      ) : (
        <Ocean
          viewport={plan.ocean}
          title={side ? name : firstThatFits([fleet, name], labelWidth(plan.ocean.frame.columns))}
          tiles={isSolved ? tiles : withBrackets(tiles, '[]', [aim])}
          counts={countSpans(puzzle, cells, conflicts)}
          cursor={isSolved ? undefined : aim}
          takesMouse={!isSolved}
        />
      )}
      {side && !isCardAlone && <Beside mode={isSolved ? { ...mode, cells } : mode} size={side} />}
    </SeaScreen>
  );
}
