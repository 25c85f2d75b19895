import type { CommonWork } from '../../../controls/work';
import { spanName } from '../../../engine/ship';
import { isVolley, keyboardSides, rivalOf, rulesOf } from '../../../records/match';
import { COMMON_OBJECTIONS } from '../../../words/events';
import { type Note, note, refusal } from '../../../words/note';
import { FOR_A_RANDOM_FLEET } from '../../../words/odds';
import { hintLine } from '../../../words/reasons';
import type { BattleEvent, BattleObjection } from '../state/events';
import type { BattleWork } from '../state/update';
import { description, placedSentence } from './description';
import { badVolleyLine, learnedLine, namedLine, ownVolleyNote, shotsNote } from './duel';
import { shotNotes } from './game';
import { abandonedLine, addressesLine, invitedLine, joinLine, RIVAL_GONE, termsLine, tossLine } from './link';
import { problemLine } from './problems';
import { dailyReminder, resumedLine } from './records';

export const BATTLE_OBJECTIONS: Readonly<Record<BattleObjection, string>> = {
  ...COMMON_OBJECTIONS,
  'show in a duel': 'In a duel the ships are shown only at the end.',
  'cannot hide seas': 'A duel of two people needs the full screen, to hide each fleet from the other.',
  'nobody to hear': 'Your rival is not connected, so that was not sent.',
  'no chat': 'That was not sent: the program that your rival uses has no chat.',
  'chat too fast': 'That was not sent: the limit is five messages in ten seconds.',
  muted: 'Your rival is muted already. "unmute" lets them speak.',
  'not muted': 'Your rival is not muted.',
  'agree or not': 'Say "yes" to play under these rules, or "no" to leave it.',
  'help over the network': 'Over the network the coach is silent until the end.',
  'too soon to claim': 'A duel can be claimed only once your rival has kept you waiting for two minutes.',
  'not begun': 'This duel has not begun, so there is nothing to give up. "quit" leaves it.',
  'rival has left': 'Your rival has left. "host" makes a new invitation.',
  connecting: 'The duel is being set up. Esc cancels.',
  'no duel to abandon': '"abandon" closes only a network duel that is on the screen. "resume" opens a stored one.',
  'no bot': 'A stored duel keeps no command. To play that bot again, start battleship with --bot.',
  'bot in volleys': "A bot cannot play volleys, since the arena's protocol asks for one shot at a time.",
  'no key': 'This duel cannot go on: it was abandoned, or its file in the folder "keys" is missing or damaged.',
};

/** The sentences that both front ends say of an event. Each adds its own pictures and asides. */
export function battleNotes(event: BattleEvent): Note[] {
  switch (event.kind) {
    case 'began':
    case 'turn':
    case 'shown':
    case 'ended':
    case 'setupOpened':
    case 'marked':
    case 'agreed':
    case 'linked':
    case 'passed':
    case 'bell':
    case 'rivalNamed':
    case 'newRules':
    case 'slowReply':
    case 'countdown':
      return [];
    case 'tossed':
      return [note(tossLine(event.match))];
    case 'addresses':
      return [note(joinLine(event), 'to copy'), note(addressesLine(event))];
    case 'invitationCopied':
      return [note('The line was offered to the clipboard, which not every terminal allows.')];
    case 'sayOffered':
      return [note('That is no command. Enter says it to your rival, and Esc clears it.')];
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
    case 'twoBoats':
      return [
        note(
          `Two lone cells are two ships of 1. For one ship between them, type ${spanName(event.rules, event.meant)}.`,
        ),
      ];
    case 'placed':
      return event.wasAsked ? [note(placedSentence(event.draft))] : [];
    case 'dailyReminder':
      return [note(dailyReminder(event.status), event.status.isDone ? 'plain' : 'heading')];
    case 'sameDaily':
      return [note(`This is the daily for ${event.date}.`)];
    case 'badMove':
      return [note(`The computer's move was refused, so it fired at random. ${event.cause}`, 'warning')];
    case 'declined':
      return refusal(BATTLE_OBJECTIONS[event.objection]);
    case 'invited':
      return [note(invitedLine(event.url), 'heading')];
  }
}

export const BATTLE_WORK_WORDS: Readonly<Record<Exclude<BattleWork, CommonWork>['kind'], string>> = {
  deal: 'Dealing the fleet',
  rearrange: 'Dealing the fleet',
  ownFleet: 'Dealing the fleet',
  attack: 'Your bot is planning its attack',
  move: 'The computer is thinking',
  fleets: 'Reading the stored games',
  secrets: 'Making the keys',
  abandon: 'Closing the duel',
  deleteKey: "Deleting the last duel's key",
};
