import { unknownWord } from '../../common/spelling';
import { formatList, quote, withCommas } from '../../common/text';
import { isCommonEvent } from '../../controls/events';
import { advisorNotes } from '../../features/advisor/words';
import { isGameMode } from '../../features/battle/state/update';
import { battleNotes } from '../../features/battle/words/events';
import { leavingLines } from '../../features/battle/words/link';
import { shareLines, unfinishedMatchLine, unfinishedMatchWords } from '../../features/battle/words/records';
import { resultLines } from '../../features/battle/words/result';
import { battleScreenNotes, invitationToCopy } from '../../features/battle/words/screen-notes';
import { puzzleNotes, puzzleShareLines, solvedLine } from '../../features/puzzle/words/game';
import { unfinishedPuzzleLine, unfinishedPuzzleWords } from '../../features/puzzle/words/records';
import { reviewNotes, reviewScreenNotes } from '../../features/review/words/events';
import { challengeLines } from '../../features/review/words/share';
import { isBattle } from '../../records/choosing';
import { isOver, redact, rivalOf } from '../../records/match';
import { commonNotes } from '../../words/events';
import { type Note, note, refusal, type SceneNote } from '../../words/note';
import type { AppEvent, GameEvent } from '../state/events';
import type { StoredSummary } from '../state/features';
import { bottomGame, hasGameEnded } from '../state/open-game';
import type { Session } from '../state/session';
import {
  BYE,
  failureLine,
  GOING_ON_IN_COPY,
  gameHidden,
  LEFT_IN_COPY,
  moreSkippedLine,
  notFound,
  notNow,
  OBJECTIONS,
  oldGameKept,
  pasteRefused,
  whatWorks,
} from './sentences';

const MOST_NOTICES = 2;

function appNotes(event: AppEvent): Note[] {
  switch (event.kind) {
    case 'declined':
      return refusal(OBJECTIONS[event.objection]);
    case 'replaced':
      return event.hasRival
        ? [note('You have left a duel. "resume" goes back, and after two minutes your rival can claim it.', 'warning')]
        : [];
    case 'needsArgument':
      return refusal(
        `"${event.command}" needs ${event.choices ? `one of ${formatList(event.choices)}` : 'some text'} after it.`,
      );
    case 'unfinished':
      return [note(isBattle(event.game) ? unfinishedMatchLine(event.game) : unfinishedPuzzleLine(event.game))];
    case 'copied':
      return [note(event.isLeft ? LEFT_IN_COPY : GOING_ON_IN_COPY[event.branch], 'warning')];
    case 'noReply':
      return refusal(`Say ${formatList(event.replies.map((reply) => quote(reply)))}.`);
    case 'unscored':
      return [
        note(`Earlier games that are yet to be scored in shots: ${withCommas(event.count)}. Each "stats" does more.`),
      ];
    case 'noSound':
      return [note(`There is no sound: ${event.cause}`, 'warning')];
    case 'notSaved':
      return [note(`This game is not being saved: ${event.cause}`, 'warning')];
    case 'failed':
      return [note(failureLine(event.work, event.cause), 'warning')];
    case 'notFound':
      return refusal(notFound(event.query));
    case 'unknown':
      return refusal(unknownWord('command', event.text, event.known, whatWorks(event.situation)));
    case 'notNow':
      return refusal(notNow(event.command, event.situation));
    case 'gameHidden':
      return refusal(gameHidden(event.command));
    case 'pasteRefused':
      return [note(pasteRefused(event.count, event.line, notesOf(event.event)[0].text), 'refusal')];
    case 'tooManyWords':
      return refusal(`"${event.command}" does not take ${quote(event.extra)}.`);
  }
}

/** The sentences that both front ends say of an event. Each adds its own pictures and asides. */
function notesOf(event: GameEvent): Note[] {
  if (isCommonEvent(event)) return commonNotes(event);
  switch (event.from) {
    case undefined:
      return appNotes(event);
    case 'battle':
      return battleNotes(event);
    case 'review':
      return reviewNotes(event);
    case 'puzzle':
      return puzzleNotes(event);
    case 'advisor':
      return advisorNotes(event);
  }
}

/** What the full screen says of the events in its message area. It has no room for a line a file. */
export function screenNotes(events: readonly GameEvent[], rivalsName: string): SceneNote[] {
  const ofBattle = events.flatMap((event) => (event.from === 'battle' && !isCommonEvent(event) ? event : []));
  const notesOnScreen = (event: GameEvent): Note[] => {
    if (event.kind === 'replaced' && !event.hasRival) return [note(oldGameKept(event.daily))];
    if (event.kind === 'skipped' && event.notices.length > MOST_NOTICES)
      return [event.notices[0], moreSkippedLine(event.notices.length - 1)].map((text) => note(text, 'warning'));
    if (isCommonEvent(event)) return commonNotes(event);
    if (event.from === 'battle') return battleScreenNotes(event, ofBattle, rivalsName);
    return event.from === 'review' ? reviewScreenNotes(event) : notesOf(event);
  };
  return events.flatMap((event) => notesOnScreen(event).map((each) => ({ ...each, about: event.kind })));
}

/** The lines that this event offers to the clipboard. */
export function textToCopy(event: GameEvent): string | undefined {
  if (event.kind === 'readyToShare') return challengeLines(event.share).join('\n');
  if (event.kind === 'puzzleShared') return puzzleShareLines(event).join('\n');
  return event.from === 'battle' && !isCommonEvent(event) ? invitationToCopy(event) : undefined;
}

/** The result of the open game, where it is told apart from the events: a solved puzzle's, and a network duel's. */
export function closingLines(state: Session): string[] {
  const game = bottomGame(state);
  if (!game || !hasGameEnded(game)) return [];
  if (game.kind === 'puzzle') return [solvedLine(game.game)];
  return rivalOf(game.match) === 'network' ? resultLines(redact(game.match, 'none')) : [];
}

/** What stays in the normal screen after the full screen closes. */
export function partingLines(state: Session): string[] {
  const game = bottomGame(state);
  const match = isGameMode(game) ? redact(game.match, 'none') : undefined;
  const [{ lastDaily }, { lastShared }] = [state.battle, state.review];
  return [
    ...(game?.kind === 'puzzle' && game.isSolved ? puzzleShareLines(game) : []),
    ...(match && isOver(match) ? resultLines(match) : []),
    ...(lastDaily && lastDaily.id !== lastShared?.match.id ? shareLines(lastDaily) : []),
    ...(lastShared ? challengeLines(lastShared) : []),
    ...leavingLines(match),
    BYE,
  ];
}

export function sentencesOf(event: GameEvent): string[] {
  return notesOf(event).map(({ text }) => text);
}

export function unfinishedWords(game: StoredSummary): string {
  return isBattle(game) ? unfinishedMatchWords(game) : unfinishedPuzzleWords(game);
}
