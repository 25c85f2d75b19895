import { isOneRow } from '../engine/cell';
import { hitArray, indexHeader, seaArray } from '../messages/arrays';
import { hintLine } from '../messages/coach';
import { turnLine } from '../messages/duel';
import { OCEAN_TITLE, OWN_TITLE, openingLines, SETUP_INTRODUCTION } from '../messages/game';
import { ARRAYS_LINE, explanation, replayOf } from '../messages/help';
import { shareLines } from '../messages/history';
import { REPLAY_HEADING } from '../messages/replay';
import { resultLines } from '../messages/result';
import { reviewLines } from '../messages/review';
import { statisticsLines } from '../messages/stats';
import { playerSeat, playerSide, rivalSeat, rulesOf, type SeenMatch, type SeenSeat } from '../records/match';
import type { GameEvent } from '../session/events';
import { ALL_SUNK } from '../session/modes/advisor/answers';
import type { Action } from '../session/reducer';
import { type HelpTopic, shownModeOf, topicOf } from '../session/scene';
import type { Session } from '../session/state';
import { heatLines, oceanLines } from './boards';

type Occasion = 'began' | 'turn' | 'shown' | 'ended';

/** A one-row sea prints its arrays at the start and the end, and after each guess only with `--marks`. */
function rowLines(seat: SeenSeat, occasion: Occasion, marks: boolean): string[] {
  if (occasion === 'turn' && !marks) return [];
  return [
    ...(marks ? [indexHeader(seat.sees.rules)] : []),
    ...(seat.shown.length > 0 && occasion !== 'turn' ? [seaArray(seat, marks)] : []),
    ...(occasion === 'shown' ? [] : [hitArray(seat, marks)]),
  ];
}

function seaLines(match: SeenMatch, occasion: Occasion, marks: boolean): string[] {
  const seat = playerSeat(match);
  const own = rivalSeat(match);
  const target = isOneRow(rulesOf(match)) ? rowLines(seat, occasion, marks) : oceanLines(OCEAN_TITLE, seat);
  if (!own) return target;
  const turn = occasion === 'ended' ? undefined : turnLine(match);
  // Within the player's turn their own sea has not changed.
  const isMidTurn = occasion === 'turn' && match.turn.fired[playerSide(match)] > 0;
  return [...(isMidTurn ? [] : oceanLines(OWN_TITLE, own)), ...target, ...(turn ? [turn] : [])];
}

/** What line mode prints of an event after its sentences. */
export function picturesOf(event: GameEvent, marks: boolean): string[] {
  switch (event.kind) {
    case 'began':
      return [...openingLines(event.match), ...seaLines(event.match, event.kind, marks)];
    case 'turn':
    case 'shown':
      return seaLines(event.match, event.kind, marks);
    case 'ended':
      return [...seaLines(event.match, event.kind, marks), ...resultLines(event.match), ...shareLines(event.match)];
    case 'setupOpened':
      return [SETUP_INTRODUCTION];
    case 'advised': {
      const { observation, advice } = event;
      return [
        ...heatLines(observation, advice),
        advice.choice ? hintLine(observation.rules, advice, advice.choice) : ALL_SUNK,
      ];
    }
    default:
      return [];
  }
}

function helpLines({ mode, commands }: HelpTopic): string[] {
  const replay = replayOf(mode);
  return [
    ...explanation(mode, ARRAYS_LINE),
    ...commands.filter(({ screenOnly }) => !screenOnly).map(({ name, summary }) => `  ${name.padEnd(8)}${summary}`),
    'Enter submits a line. Ctrl+C or Ctrl+D leaves.',
    ...(replay ? [`${REPLAY_HEADING} ${replay}`] : []),
  ];
}

/** What a screen would keep open, line mode prints once and then closes. */
export type Page = { readonly lines: readonly string[]; readonly close: Action };

export function pageOf(state: Session): Page | undefined {
  const mode = shownModeOf(state);
  const close: Action = { type: 'press', key: 'escape' };
  switch (mode.kind) {
    case 'stats':
      return { lines: statisticsLines(mode.statistics), close };
    case 'review':
      return mode.reviews && { lines: mode.reviews.flatMap((review) => reviewLines(mode.match, review)), close };
    case 'help':
      return { lines: helpLines(topicOf(state)), close };
    case 'battle': {
      const advice = mode.heat ? mode.advice : undefined;
      return (
        advice && { lines: heatLines(playerSeat(mode.match).sees, advice), close: { type: 'command', line: 'heat' } }
      );
    }
    default:
      return undefined;
  }
}
