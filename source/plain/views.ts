import { isOneRow } from '../engine/cell';
import type { Game } from '../engine/game';
import { commandsAt } from '../session/commands';
import { type Match, playerGame, rivalGame } from '../session/match';
import { currentAdvice } from '../session/pending';
import type { Panel, Report, Session } from '../session/state';
import { hitArray, indexHeader, seaArray } from '../session/words/arrays';
import { turnLine } from '../session/words/duel';
import { OCEAN_TITLE, OWN_TITLE, openingLines } from '../session/words/game';
import { REPLAY_HEADING, replayCommand, rulesLines } from '../session/words/help';
import { shareLines } from '../session/words/history';
import { resultLines } from '../session/words/result';
import { reviewLines } from '../session/words/review';
import { statisticsLines } from '../session/words/stats';
import { heatLines, oceanLines } from './boards';

type View = 'opening' | 'board' | 'ships' | 'ending';

/** A one-row sea prints its arrays at the start and the end, and after each guess only with `--marks`. */
function rowLines(game: Game, view: View, showShips: boolean, marks: boolean): string[] {
  if (view === 'board' && !marks) return [];
  return [
    ...(marks ? [indexHeader(game.rules)] : []),
    ...(showShips && view !== 'board' ? [seaArray(game, marks)] : []),
    ...(view === 'ships' ? [] : [hitArray(game, marks)]),
  ];
}

function seaLines(match: Match, view: View, marks: boolean): string[] {
  const game = playerGame(match);
  const showShips = view === 'ships' || view === 'ending' || match.assists.includes('reveal');
  const own = rivalGame(match);
  const target = isOneRow(game.rules)
    ? rowLines(game, view, showShips, marks)
    : oceanLines(OCEAN_TITLE, game, showShips);
  if (!own || match.play.kind !== 'duel') return target;
  const turn = view === 'ending' ? undefined : turnLine(match);
  // Within a salvo the player's own sea has not changed.
  const isMidSalvo = view === 'board' && match.play.duel.volleys[0] > 0;
  return [...(isMidSalvo ? [] : oceanLines(OWN_TITLE, own, true)), ...target, ...(turn ? [turn] : [])];
}

export function reportLines(state: Session, report: Report, marks: boolean): string[] {
  const { match } = state;
  switch (report.kind) {
    case 'note':
      return [report.text];
    case 'opening':
      return [...openingLines(match), ...seaLines(match, 'opening', marks)];
    case 'board':
    case 'ships':
      return seaLines(match, report.kind, marks);
    case 'ending':
      return [...seaLines(match, 'ending', marks), ...resultLines(match), ...shareLines(match)];
    case 'heat': {
      const advice = currentAdvice(state);
      const { rules, answers } = playerGame(match);
      return advice ? heatLines(rules, answers, advice) : [];
    }
  }
}

/** Nothing for a panel that is not ready, or that asks its questions by prompts. */
export function panelLines(state: Session, panel: Panel): string[] | undefined {
  switch (panel.kind) {
    case 'setup':
      return undefined;
    case 'stats':
      return statisticsLines(panel.statistics);
    case 'review':
      return panel.reviews?.flatMap((review) => reviewLines(panel.match, review));
    case 'help':
      return [
        ...rulesLines(state),
        ...commandsAt(state).map(({ name, summary }) => `  ${name.padEnd(8)}${summary}`),
        'Enter submits a line. Ctrl+C or Ctrl+D leaves.',
        `${REPLAY_HEADING} ${replayCommand(state)}`,
      ];
  }
}
