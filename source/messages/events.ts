import { unknownWord } from '../common/spelling';
import { listed, quote } from '../common/text';
import { spanName } from '../engine/ship';
import { keyboardSides, rivalOf, rulesOf } from '../records/match';
import type { GameEvent } from '../session/events';
import { isVolley } from '../session/modes/battle/volley';
import { description, placedSentence, positionDescription } from './battle/description';
import { badVolleyLine, learnedLine, namedLine, ownVolleyNote, shotsNote } from './battle/duel';
import { alreadyBombed, shotNotes } from './battle/game';
import { contradiction, shipNamedLine } from './coach/advisor';
import { FOR_A_RANDOM_FLEET } from './coach/odds';
import { hintLine } from './coach/reasons';
import { answerLine, clueLine, gradedNote, restLine, retriedLine, retryPositionLine } from './coach/retry';
import { abandonedLine, addressesLine, invitedLine, joinLine, RIVAL_GONE, termsLine, tossLine } from './network/link';
import { problemLine } from './network/problems';
import { type Note, note } from './note';
import { puzzleNotes } from './puzzle/game';
import { dailyReminder, GOING_ON_IN_COPY, LEFT_IN_COPY, resumedLine, unfinishedLine } from './records/history';
import { gameHidden, notFound, notNow, OBJECTIONS, pasteRefused, whatWorks } from './refusals';
import { failureLine } from './work';

function refusal(text: string): Note[] {
  return [note(text, 'refusal')];
}

/** The sentences that both front ends say of an event. Each adds its own pictures and asides. */
export function notesOf(event: GameEvent): Note[] {
  switch (event.kind) {
    case 'began':
    case 'turn':
    case 'shown':
    case 'ended':
    case 'setupOpened':
    case 'advised':
    case 'marked':
    case 'agreed':
    case 'linked':
    case 'passed':
    case 'bell':
    case 'won':
    case 'rivalNamed':
    case 'newRules':
    case 'slowReply':
    case 'countdown':
    case 'readyToShare':
      return [];
    case 'replaced':
      return event.hasRival
        ? [note('You have left a duel. "resume" goes back, and after two minutes your rival can claim it.', 'warning')]
        : [];
    case 'puzzle':
      return puzzleNotes(event.event);
    case 'tossed':
      return [note(tossLine(event.match))];
    case 'addresses':
      return [note(joinLine(event), 'to copy'), note(addressesLine(event))];
    case 'noLink':
      return refusal(problemLine(event.fault));
    case 'badLayout':
      return refusal(`--my-layout: ${event.cause} ${termsLine(event.rules)}`);
    case 'rematchAsked':
      return [note('You have asked for a rematch.')];
    case 'resumed':
      return [note(resumedLine(event.match))];
    case 'moveHeld':
      return [note('Your move is stored, and goes when the link is back.')];
    case 'aimedByClick':
      return [note('Click it again to fire.')];
    case 'named':
      return [note(namedLine(event.names))];
    case 'chat':
      return [note(`${event.isOwn ? 'You say' : 'Rival says'}: ${event.text}`, 'chat')];
    case 'muted':
      return [
        note(event.isMuted ? 'Your rival is muted. "unmute" lets them speak again.' : 'Your rival can speak again.'),
      ];
    case 'abandoned':
      return [note(abandonedLine(event.game), 'heading')];
    case 'rivalGone':
      return refusal(RIVAL_GONE);
    case 'shot':
      if (!keyboardSides(event.match).includes(event.side)) {
        // Scripts that play over the network read this line, so it ends in the outcome.
        return [
          shotsNote(event.match, event.side, [
            rivalOf(event.match) === 'network' ? { ...event.shot, length: undefined } : event.shot,
          ]),
        ];
      }
      return isVolley(event.match)
        ? [ownVolleyNote(rulesOf(event.match), [event.shot])]
        : shotNotes(rulesOf(event.match), event.shot);
    case 'badVolley':
      return refusal(badVolleyLine(event.rules, event.size, event.twice));
    case 'hint':
      if (!event.advice.choice) return [];
      return [
        note(hintLine(event.observation, event.advice, event.advice.choice)),
        ...(event.isPlacedByRival ? [note(FOR_A_RANDOM_FLEET)] : []),
      ];
    case 'learned':
      return event.count > 0 ? [note(learnedLine(event.count))] : [];
    case 'described':
      return description(event.match, event.topic).map((text) => note(text));
    case 'readOut':
      return positionDescription(event.observation, event.topic).map((text) => note(text));
    case 'twoBoats':
      return [
        note(
          `Two lone cells are two ships of 1. For one ship between them, type ${spanName(event.rules, event.meant)}.`,
        ),
      ];
    case 'needsArgument':
      return refusal(
        `"${event.command}" needs ${event.choices ? `one of ${listed(event.choices)}` : 'some text'} after it.`,
      );
    case 'placed':
      return event.wasAsked ? [note(placedSentence(event.draft))] : [];
    case 'posed':
      return [note(retryPositionLine(event.position))];
    case 'clue':
      return [note(clueLine(event.position))];
    case 'answered':
      return [note(answerLine(event.position))];
    case 'graded':
      return [gradedNote(event.rules, event.shot)];
    case 'retried':
      return [
        note(retriedLine(event.count, event.solved), 'heading'),
        ...(event.left > 0 ? [note(restLine(event.left))] : []),
      ];
    case 'dailyReminder':
      return [note(dailyReminder(event.status), event.status.isDone ? 'plain' : 'heading')];
    case 'sameDaily':
      return [note(`This is the daily for ${event.date}.`)];
    case 'unfinished':
      return [note(unfinishedLine(event.game))];
    case 'skipped':
      return event.notices.map((notice) => note(notice, 'warning'));
    case 'copied':
      return [note(event.isLeft ? LEFT_IN_COPY : GOING_ON_IN_COPY, 'warning')];
    case 'noSound':
      return [note(`There is no sound: ${event.cause}`, 'warning')];
    case 'notSaved':
      return [note(`This game is not being saved: ${event.cause}`, 'warning')];
    case 'badMove':
      return [note(`The computer's move was refused, so it fired at random. ${event.cause}`, 'warning')];
    case 'failed':
      return [note(failureLine(event.work, event.cause), 'warning')];
    case 'alreadyBombed':
      return refusal(alreadyBombed(event.rules, event.cell));
    case 'contradicted':
      return refusal(contradiction(event.observation, event.doubted, event));
    case 'notFound':
      return refusal(notFound(event.query));
    case 'refused':
      return refusal(event.error);
    case 'declined':
      return refusal(OBJECTIONS[event.objection]);
    case 'unknown':
      return refusal(unknownWord('command', event.text, event.known, whatWorks(event.situation)));
    case 'notNow':
      return refusal(notNow(event.command, event.situation));
    case 'gameHidden':
      return refusal(gameHidden(event.command));
    case 'pasteRefused':
      return [note(pasteRefused(event.count, event.line, notesOf(event.event)[0].text), 'warning')];
    case 'invited':
      return [note(invitedLine(event.url), 'heading')];
    case 'shipNamed':
      return [note(shipNamedLine(event.name, event.length), 'heading')];
    case 'tooManyWords':
      return refusal(`"${event.command}" does not take ${quote(event.extra)}.`);
  }
}
