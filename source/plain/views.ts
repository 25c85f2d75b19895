import { isOneRow } from '../engine/cell';
import { allSunk } from '../engine/observation';
import { adviceLine } from '../messages/advisor';
import { hitArray, indexHeader, seaArray } from '../messages/arrays';
import { placedSentence, positionInWords, whereShipsLie } from '../messages/description';
import { aimedLine, turnLine } from '../messages/duel';
import {
  BRIEF_INTRODUCTION,
  matchTitle,
  OCEAN_TITLE,
  OWN_TITLE,
  openingLines,
  SETUP_INTRODUCTION,
} from '../messages/game';
import { shareLines } from '../messages/history';
import { ruleSentence, touchSentence } from '../messages/house-rules';
import { linkNotes, RIVALS_TURN, termsLine, waitingLine } from '../messages/link';
import { resultLines } from '../messages/result';
import { playerSeat, playerSide, rivalSeat, rulesOf, type SeenMatch, type SeenSeat } from '../records/match';
import type { GameEvent } from '../session/events';
import { phaseOf } from '../session/network/link';
import { heatLines, oceanLines } from './boards';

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
    case 'moveHeld':
      return ['Your move is stored, and goes when the link is back.'];
    case 'ended': {
      const shared = shareLines(event.match).slice(0, style.brief ? -1 : undefined);
      return [...seaLines(event.match, event.kind, style), ...resultLines(event.match), ...shared];
    }
    case 'posed': {
      const { before } = event.puzzle;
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
      const { link, match } = event;
      // A link that has stopped ends the run, with its cause as the error.
      if (!match.network || link.status === 'stopped') return [];
      const hasMore = phaseOf(link, match.network) === 'inviting' && link.addresses.length > 1;
      return [
        ...linkNotes(link, match.network).map(({ text }) => text),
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
