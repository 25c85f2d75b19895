import type { ReactElement } from 'react';
import { readyValue } from '../../common/result';
import { counted } from '../../common/text';
import { spanName } from '../../engine/ship';
import { type Note, note } from '../../messages/note';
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
} from '../../messages/puzzle/game';
import { stepSentence } from '../../messages/puzzle/hints';
import { admissions } from '../../messages/records/admissions';
import { conflictsIn, withWater } from '../../puzzle/position';
import { shapesOf } from '../../puzzle/puzzle';
import { basisOf, type Conflict } from '../../puzzle/steps';
import { levelKey, secondsOf } from '../../records/puzzle-statistics';
import { PUZZLE_STEPS, puzzleAim } from '../../session/modes/puzzle/controls';
import type { Scene } from '../../session/scene';
import type { PuzzleMode } from '../../session/state';
import { type ListedShip, shipList, sketch } from '../components/fleet';
import { innerSize, labelWidth, Panel } from '../components/frame';
import { Ocean } from '../components/ocean';
import { bannerLines, figure, stepLines } from '../components/result-card';
import { SeaScreen, useSeaPlan } from '../components/sea-screen';
import { useLook, useView } from '../context';
import { blank, firstThatFits, flow, joined, type Line, span, wrap } from '../layout/line';
import type { SeaPlan } from '../layout/plan';
import type { Size } from '../layout/viewport';
import { sceneNotes } from '../notes';
import { countSpans, puzzleTiles, withHint } from '../sea/puzzle-tiles';
import { withBrackets } from '../sea/tiles';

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
    ...(streak ? [figure('Streak', counted(streak, 'day'))] : []),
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
function notesFor(scene: Scene, mode: PuzzleMode, conflicts: readonly Conflict[], plan: SeaPlan): Note[] {
  const { puzzle } = mode.game;
  if (mode.isSolutionShown) return [note('A move, or "show" again, hides the solution.')];
  const events = scene.messages.flatMap((message) => (message.kind === 'puzzle' ? message.event : []));
  const said = sceneNotes(scene);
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

export function PuzzleScreen({ mode }: { mode: PuzzleMode }): ReactElement {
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
  const fleet = joined(sketches(mode), blank(1));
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
