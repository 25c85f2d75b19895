import type { ReactElement } from 'react';
import { cellName } from '../../engine/cell';
import { fire, type Game, newGame } from '../../engine/game';
import { gamesOf, type Match, rivalOf } from '../../session/match';
import { type ReviewStep, reviewStep } from '../../session/panels';
import { note, type ReviewPanel } from '../../session/state';
import { perColumn } from '../../session/words/charts';
import { percent } from '../../session/words/coach';
import { playerName } from '../../session/words/duel';
import { costLine, NO_COSTLY_SHOT, plotOf, scoresLine, verdictOf } from '../../session/words/review';
import { Frame, innerWidth } from '../components/frame';
import { heatLegend } from '../components/legend';
import { notesOf } from '../components/messages';
import { Ocean } from '../components/ocean';
import { SeaScreen } from '../components/sea-screen';
import { blank, type Line, span, wrap } from '../line';
import { tilesOf, withCursorAt, withPointersAt } from '../tiles';
import type { View } from '../view';
import type { Size } from '../viewport';

function gameBefore(match: Match, step: ReviewStep | undefined): Game {
  const { rules, fleet } = gamesOf(match)[step?.review.side ?? 0];
  const cells = new Set(step?.review.shots.slice(0, step.index).map((shot) => shot.cell));
  return [...cells].reduce((game, cell) => fire(game, cell).game, newGame(rules, fleet));
}

function stepLines(match: Match, { rules }: Game, { review, index, shot }: ReviewStep): string[] {
  const who = rivalOf(match) === 'human' ? `${playerName(review.side)}, shot` : 'Shot';
  const verdict = verdictOf(shot);
  const fired = `${cellName(rules, shot.cell)} ${shot.outcome} at ${percent(shot.chance)}`;
  return [
    `${who} ${index + 1} of ${review.shots.length}: ${fired}${verdict ? ` (${verdict})` : ''}.`,
    ...(shot.best === shot.cell
      ? []
      : [`The coach's shot: (${cellName(rules, shot.best)}) at ${percent(shot.bestChance)}.`]),
  ];
}

function Overview({ game, step, size }: { game: Game; step: ReviewStep; size: Size }): ReactElement {
  const { review, index } = step;
  const width = innerWidth(size.columns);
  const costliest = review.costliest.map(
    (shot): Line => [span(costLine(game.rules, review, shot), shot === index ? 'cursor' : 'plain')],
  );
  const lines: Line[] = [
    [span('Chance of each shot', 'muted')],
    [span(plotOf(review, 'chance', width), 'accent')],
    [blank(Math.floor(index / perColumn(review.shots.length, width))), span('▲', 'strong')],
    [span('Chance given up', 'muted')],
    [span(plotOf(review, 'cost', width), 'bad')],
    ...(size.rows > 10 ? [[]] : []),
    ...(costliest.length > 0
      ? [[span('Costliest shots', 'muted')], ...costliest]
      : wrap(NO_COSTLY_SHOT, width, 'good')),
  ];
  return <Frame size={size} title={[span('The whole game', 'strong')]} lines={lines} />;
}

/** The sea as it was before the shot, under the heat map of that moment. */
export function ReviewScreen({ view, panel }: { view: View; panel: ReviewPanel }): ReactElement {
  const { layout } = view;
  const step = reviewStep(panel);
  const game = gameBefore(panel.match, step);
  const shot = step?.shot;
  const tiles = tilesOf(game, false, shot?.chances);
  const texts = step ? stepLines(panel.match, game, step) : [];
  return (
    <SeaScreen
      view={view}
      headline={step ? [note(scoresLine(step.review), 'heading')] : []}
      insists={true}
      ocean={
        <Ocean
          viewport={layout.ocean}
          title={[span('<<Review>>', 'accent')]}
          footer={shot ? heatLegend(view.look, game.rules, shot.cell, shot.chance, true) : []}
          tiles={shot ? withCursorAt(withPointersAt(tiles, [shot.best]), shot.cell) : tiles}
          cursor={shot?.cell}
        />
      }
      side={step && layout.side && <Overview game={game} step={step} size={layout.side} />}
      notes={[...texts.map((text, line) => note(text, line === 0 ? 'heading' : 'plain')), ...notesOf(view)]}
    />
  );
}
