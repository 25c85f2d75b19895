import { commaList, formatList } from '../../common/text';
import { isOneRow } from '../../engine/cell';
import { allSunk } from '../../engine/observation';
import { exampleSpan } from '../../engine/ship';
import { isDuel, shotsInOrder } from '../../engine/turns';
import {
  isPlacedByRival,
  playerSeat,
  playerSide,
  rivalSeat,
  rulesOf,
  type SeenMatch,
  type SeenSeat,
} from '../../records/match';
import { BRIEF_INTRODUCTION, COMMAND_PROMPT, matchTitle, OCEAN_TITLE, OWN_TITLE, shotsPhrase } from '../../words/game';
import { ruleSentence, touchSentence } from '../../words/house-rules';
import { FOR_A_RANDOM_FLEET } from '../../words/odds';
import { parResult } from '../../words/score';
import { heatLines, type LineStyle, oceanLines, type Printout } from '../../words/seas';
import type { Draft } from './placement/draft';
import { lengthsToPlace } from './placement/spans';
import { fieldChoices, fieldValue, type SetupForm, typedField } from './setup/form';
import type { BattleEvent } from './state/events';
import type { SeenBattle, SeenBattleMode } from './state/seen';
import { hitArray, indexHeader, placedSentence, seaArray, whereShipsLie } from './words/description';
import { aimedLine, turnLine } from './words/duel';
import { openingLines, SETUP_INTRODUCTION, shortShotPrompt, shotPrompt } from './words/game';
import {
  countdownLine,
  INVITATION_PROMPT,
  NEW_RULES_PROMPT,
  presenceNotes,
  RIVALS_TURN,
  termsLine,
  waitingLine,
} from './words/link';
import { loggedShot, NO_SHOT, shooterName } from './words/log';
import { shareLines } from './words/records';
import { resultLines } from './words/result';
import { FIELD_WORDS } from './words/setup';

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
  if (brief && occasion === 'shown') return [whereShipsLie('The hidden fleet lies', seat)];
  if (brief && occasion !== 'asked') return turnLines;
  const target = isOneRow(rulesOf(match))
    ? rowLines(seat, occasion, marks || occasion === 'asked')
    : oceanLines(OCEAN_TITLE, seat);
  // Within the player's turn their own sea has not changed.
  const isMidTurn = occasion === 'turn' && match.turn.fired[playerSide(match)] > 0;
  const own = isMidTurn ? undefined : rivalSeat(match);
  return [...(own ? oceanLines(OWN_TITLE, own) : []), ...target, ...turnLines];
}

function scoreLine(match: SeenMatch): string {
  const score = commaList([shotsPhrase(rulesOf(match), playerSeat(match).shotCount), parResult(match)]);
  return `Your score is ${score}. "battleship review" says where shots were lost.`;
}

/** What line mode prints of an event after its sentences. */
export function battlePictures(event: BattleEvent, style: LineStyle): string[] {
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
      const score = style.brief && event.match.resigned === undefined ? [scoreLine(event.match)] : [];
      return [...seaLines(event.match, event.kind, style), ...score, ...resultLines(event.match), ...shared];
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
    default:
      return [];
  }
}

function setupPrompt(form: SetupForm): string {
  const field = typedField(form);
  const choices = fieldChoices(form, field);
  const question = FIELD_WORDS[field].question + (choices ? ` (${formatList(choices)})` : '');
  return `Enter ${question} [${fieldValue(form, field)}]: `;
}

function spansPrompt(draft: Draft): string {
  const lengths = lengthsToPlace(draft);
  const example = exampleSpan(draft.rules, lengths[0]);
  return `Enter spans for your ships of ${lengths.join(',')}, such as ${example}, or nothing for random: `;
}

/** The question that a mode asks. */
export function battlePrompt(mode: SeenBattleMode, isShort: boolean): string {
  switch (mode.kind) {
    case 'setup':
      return setupPrompt(mode.form);
    case 'placement':
      return spansPrompt(mode.draft);
    case 'battle':
      return isShort ? shortShotPrompt(rulesOf(mode.match)) : shotPrompt(mode.match);
    case 'lobby':
      return mode.newRules ? NEW_RULES_PROMPT : INVITATION_PROMPT;
    case 'handover':
    case 'ownSea':
    case 'log':
    case 'naming':
    case 'botReport':
      return COMMAND_PROMPT;
  }
}

/** The heat map, once it is there. */
function heatPrintout({ heat, advice, match }: SeenBattle): Printout | undefined {
  if (!heat || !advice) return undefined;
  const caveat = isPlacedByRival(match) ? [FOR_A_RANDOM_FLEET] : [];
  return { lines: [...heatLines(playerSeat(match).sees, advice), ...caveat], closedBy: 'heat' };
}

function logLines({ match }: SeenBattle): string[] {
  const shots = shotsInOrder(match).map(
    ({ side, shot }, index) =>
      `${index + 1}. ${isDuel(match) ? `${shooterName(match, side)}: ` : ''}${loggedShot(rulesOf(match), shot).replace(/ +/, ' ')}`,
  );
  return shots.length > 0 ? shots : [NO_SHOT];
}

export function battlePrintout(mode: SeenBattleMode): Printout | undefined {
  if (mode.kind === 'log') return { lines: mode.battle ? logLines(mode.battle) : [] };
  return mode.kind === 'battle' ? heatPrintout(mode) : undefined;
}
