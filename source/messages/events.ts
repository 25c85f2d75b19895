import { spanName } from '../engine/ship';
import { unknownWord } from '../engine/spelling';
import { listed, quote } from '../engine/text';
import { keyboardSides, rivalShots, rulesOf } from '../records/match';
import type { GameEvent } from '../session/events';
import { isVolley } from '../session/modes/battle/volley';
import { contradiction, shipNamedLine } from './advisor';
import { FOR_A_RANDOM_FLEET } from './coach';
import { description, placedSentence, positionDescription } from './description';
import { badVolleyLine, ownVolleyNote, rivalShotsNote, studiedLine } from './duel';
import { alreadyBombed, shotNotes } from './game';
import { resumedLine, unfinishedLine } from './history';
import { addressesLine, invitedLine, joinLine, termsLine, tossLine } from './link';
import { problemLine } from './link-problems';
import { type Note, note } from './note';
import { hintLine } from './reasons';
import { gameHidden, notFound, notNow, OBJECTIONS, pasteRefused, whatWorks } from './refusals';
import { answerLine, clueLine, gradedNote, puzzleLine, retriedLine } from './retry';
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
    case 'moveHeld':
      return [];
    case 'replaced':
      return event.hasRival
        ? [note('You have left a duel. "resume" goes back, and after two minutes your rival can claim it.', 'warning')]
        : [];
    case 'tossed':
      return [note(tossLine(event.match))];
    case 'addresses':
      return [note(joinLine(event.link), 'heading'), note(addressesLine(event.link))];
    case 'noLink':
      return refusal(problemLine(event.problem, event.pass));
    case 'badLayout':
      return refusal(`--my-layout: ${event.cause} ${termsLine(event.rules)}`);
    case 'rematchAsked':
      return [note('You have asked for a rematch.')];
    case 'resumed':
      return [
        note(resumedLine(event.match)),
        ...(event.match.studied?.length ? [note(studiedLine(event.match.studied.length))] : []),
      ];
    case 'tookOver':
      return rivalShots(event.match).length > 0 ? [rivalShotsNote(event.match, rivalShots(event.match))] : [];
    case 'shot':
      if (!keyboardSides(event.match).includes(event.side)) {
        // Scripts that play over the network read this line, so it ends in the outcome.
        return [rivalShotsNote(event.match, [event.match.network ? { ...event.shot, length: undefined } : event.shot])];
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
    case 'studied':
      return [note(studiedLine(event.count))];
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
      return [note(puzzleLine(event.puzzle))];
    case 'clue':
      return [note(clueLine(event.puzzle))];
    case 'answered':
      return [note(answerLine(event.puzzle))];
    case 'graded':
      return [gradedNote(event.rules, event.shot)];
    case 'retried':
      return [note(retriedLine(event.count, event.solved), 'heading')];
    case 'sameDaily':
      return [note(`This is the daily for ${event.date}.`)];
    case 'unfinished':
      return [note(unfinishedLine(event.game))];
    case 'skipped':
      return event.notices.map((notice) => note(notice, 'warning'));
    case 'copied':
      return [note('This game was changed elsewhere. You go on in a copy, which sets no record.', 'warning')];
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
      return refusal(notFound(event.wanted));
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
