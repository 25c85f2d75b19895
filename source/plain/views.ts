import { inChunks, range } from '../common/numbers';
import { columnName, isOneRow, type Sea } from '../engine/cell';
import { allSunk, marksOf, type Observation } from '../engine/observation';
import {
  hitArray,
  indexHeader,
  placedSentence,
  positionInWords,
  seaArray,
  whereShipsLie,
} from '../messages/battle/description';
import { aimedLine, turnLine } from '../messages/battle/duel';
import {
  BRIEF_INTRODUCTION,
  MARK_SYMBOLS,
  matchTitle,
  OCEAN_TITLE,
  OWN_TITLE,
  openingLines,
  SETUP_INTRODUCTION,
} from '../messages/battle/game';
import { ruleSentence, touchSentence } from '../messages/battle/house-rules';
import { resultLines } from '../messages/battle/result';
import { adviceLine } from '../messages/coach/advisor';
import { cellPercent, heatHeading } from '../messages/coach/odds';
import { countdownLine, presenceNotes, RIVALS_TURN, termsLine, waitingLine } from '../messages/network/link';
import { shareLines } from '../messages/records/history';
import { playerSeat, playerSide, rivalSeat, rulesOf, type SeenMatch, type SeenSeat } from '../records/match';
import type { GameEvent } from '../session/events';
import type { Advice } from '../solver/advice';

/** `marks` is for a one-row sea. `brief` prints no grid unasked, since a screen reader would speak every dot. */
export type LineStyle = { readonly marks: boolean; readonly brief: boolean };

type Occasion = 'began' | 'turn' | 'shown' | 'ended' | 'asked';

/** A one-row sea prints its arrays at the start and the end, and after each guess only with `--marks`. */
function rowLines(seat: SeenSeat, occasion: Occasion, marks: boolean): string[] {
  if (occasion === 'turn' && !marks) return [];
  return [
    ...(marks ? [indexHeader(seat.sees.rules)] : []),
    ...(seat.shown.length > 0 && occasion !== 'turn' ? [seaArray(seat, marks)] : []),
    ...(occasion === 'shown' ? [] : [hitArray(seat, marks)]),
  ];
}

function seaLines(match: SeenMatch, occasion: Occasion, { marks, brief }: LineStyle): string[] {
  const turn = occasion === 'ended' ? undefined : (turnLine(match) ?? waitingLine(match));
  const turnLines = turn ? [turn] : [];
  const seat = playerSeat(match);
  if (brief && occasion === 'ended')
    return allSunk(seat.sees) || seat.shown.length === 0 ? [] : [whereShipsLie('The hidden fleet lay', seat)];
  if (brief && occasion !== 'shown' && occasion !== 'asked') return turnLines;
  const target = isOneRow(rulesOf(match))
    ? rowLines(seat, occasion, marks || occasion === 'asked')
    : oceanLines(OCEAN_TITLE, seat);
  // Within the player's turn their own sea has not changed.
  const isMidTurn = occasion === 'turn' && match.turn.fired[playerSide(match)] > 0;
  const own = isMidTurn ? undefined : rivalSeat(match);
  return [...(own ? oceanLines(OWN_TITLE, own) : []), ...target, ...turnLines];
}

/** What line mode prints of an event after its sentences. */
export function picturesOf(event: GameEvent, style: LineStyle): string[] {
  switch (event.kind) {
    case 'began':
      return [
        ...(style.brief && event.match.daily ? [`${matchTitle(event.match)}.`] : []),
        ...openingLines(event.match),
        ...(style.brief ? [BRIEF_INTRODUCTION] : []),
        ...seaLines(event.match, event.kind, style),
      ];
    case 'turn':
    case 'shown':
      return seaLines(event.match, event.kind, style);
    case 'described':
      return event.topic === 'board' ? seaLines(event.match, 'asked', style) : [];
    case 'readOut':
      return event.topic === 'board' ? oceanLines(OCEAN_TITLE, { sees: event.observation, shown: [] }) : [];
    case 'rivalNamed':
      return [`Your rival's name is ${event.name}.`];
    case 'newRules':
      return ['Your rival wants to play under other rules.', termsLine(event.rules)];
    case 'slowReply':
      return [`${waitingLine(event.match)} After two minutes you can claim the game.`];
    case 'countdown':
      return [countdownLine(event.countdown)];
    case 'ended': {
      const shared = shareLines(event.match).slice(0, style.brief ? -1 : undefined);
      return [...seaLines(event.match, event.kind, style), ...resultLines(event.match), ...shared];
    }
    case 'posed': {
      const { before } = event.position;
      return style.brief ? positionInWords(before) : oceanLines('<<Try Again>>', { sees: before, shown: [] });
    }
    case 'placed':
      return style.brief && !event.wasAsked ? [placedSentence(event.draft)] : [];
    case 'marked':
      return [aimedLine(event.match, event.cells)];
    case 'agreed': {
      const rules = rulesOf(event.match);
      return [
        termsLine(rules),
        `${touchSentence(rules)} ${ruleSentence(rules, 'turns')} ${ruleSentence(rules, 'announce')}`,
      ];
    }
    case 'linked': {
      const { presence } = event;
      // A link that has stopped ends the run, with its cause as the error.
      if (presence.kind === 'stopped') return [];
      const hasMore = presence.kind === 'invited' && presence.otherAddresses.length > 0;
      return [
        ...presenceNotes(presence).map(({ text }) => text),
        ...(hasMore ? ['"addresses" lists others, in case they cannot reach that one.'] : []),
      ];
    }
    case 'passed':
      return [RIVALS_TURN];
    case 'setupOpened':
      return [SETUP_INTRODUCTION];
    case 'advised': {
      const { observation, advice } = event;
      return [...(style.brief ? [] : heatLines(observation, advice)), adviceLine(observation, advice)];
    }
    default:
      return [];
  }
}

const PERCENT_WIDTH = 4;

export function gridLines(sea: Sea, cells: readonly string[], width: number): string[] {
  const line = (label: string, texts: readonly string[]): string =>
    texts.reduce((line, text) => line + text.padStart(width), label.padStart(isOneRow(sea) ? 0 : 2));
  const columns = range(sea.width).map((column) => columnName(sea, column));
  const rows = inChunks(cells, sea.width).map((texts, row) => line(isOneRow(sea) ? '' : String(row + 1), texts));
  return [line('', columns), ...rows];
}

function oceanLines(title: string, { sees, shown }: Pick<SeenSeat, 'sees' | 'shown'>): string[] {
  const symbols = marksOf(sees, shown).map((mark) => MARK_SYMBOLS[mark]);
  return [title, ...gridLines(sees.rules, symbols, isOneRow(sees.rules) ? 3 : 2)];
}

export function heatLines({ rules, answers }: Observation, advice: Advice): string[] {
  const cells = advice.chances.map(cellPercent);
  for (const { cell, outcome } of answers) cells[cell] = MARK_SYMBOLS[outcome];
  return [heatHeading(advice), ...gridLines(rules, cells, PERCENT_WIDTH)];
}
