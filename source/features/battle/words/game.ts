import { formatList, pluralize } from '../../../common/text';
import { isOneRow, type Sea } from '../../../engine/cell';
import type { Shot } from '../../../engine/game';
import type { Answer } from '../../../engine/observation';
import { PRESET_NAMES, placeCount, type Rules } from '../../../engine/rules';
import { isRandom } from '../../../engine/rules-spec';
import { spanName } from '../../../engine/ship';
import { isDuel, type Side } from '../../../engine/turns';
import { isHotSeat, nameOf, type PublicMatch, playerSide, rivalOf, rulesOf } from '../../../records/match';
import { OCEAN_TITLE, OWN_TITLE } from '../../../words/game';
import { type Note, note } from '../../../words/note';

export const SETUP_INTRODUCTION = `In place of a size you can name a rule set: ${formatList(PRESET_NAMES)}.`;

export function abandonQuestion(match: PublicMatch): string {
  return `Abandon this duel for good, ${match.resigned === 0 ? 'as a loss' : 'with no result'}?`;
}

export function resignQuestion(match: PublicMatch): string {
  if (match.daily) return 'Give up this daily, for good?';
  return isDuel(match) ? 'Give up, and lose the duel?' : 'Give up this game?';
}

/** The title of the sea on which this side's fleet lies. */
export function oceanTitle(match: PublicMatch, side: Side): string {
  if (isHotSeat(match)) return `<<${nameOf(match, side)}'s Ocean>>`;
  if (side === playerSide(match)) return OWN_TITLE;
  return isOneRow(rulesOf(match)) ? '<<MiniBattleship>>' : OCEAN_TITLE;
}

export function battleships({ lengths }: Rules): string {
  return lengths.length === 1 ? 'the battleship' : 'the battleships';
}

export function openingLines(match: PublicMatch): string[] {
  const rules = rulesOf(match);
  const ships = rules.lengths.length;
  const drawn = isRandom(match.spec.ships) ? [`Ship lengths: ${rules.lengths.join(', ')}.`] : [];
  if (isOneRow(rules)) {
    return [
      'Welcome to the great game of MiniBattleship!',
      `Guess the location of ${battleships(rules)} until you have sunk ${ships === 1 ? 'it' : 'them'}.`,
      ...drawn,
    ];
  }
  const places = pluralize(placeCount(rules), 'place');
  return [
    `There ${ships === 1 ? 'is' : 'are'} ${pluralize(ships, 'ship')}. Must bomb ${places} to destroy all…`,
    ...drawn,
  ];
}

export function shotPrompt(match: PublicMatch): string {
  // There "init" would leave the rival waiting, so it is not suggested.
  if (rivalOf(match) === 'network' && !isOneRow(rulesOf(match))) return 'Enter position, "help" or "quit": ';
  return isOneRow(rulesOf(match))
    ? 'Enter an index value to try to hit the battleship: '
    : `Enter position, ${isDuel(match) ? '' : '"show", '}"init" or "quit": `;
}

export function shortShotPrompt(sea: Sea): string {
  return isOneRow(sea) ? 'Enter an index: ' : 'Enter position: ';
}

/** As much of a ship as an answer gave. */
export function shipPhrase(rules: Rules, { length, sunkShip }: Answer): string {
  return `ship of ${length}${sunkShip ? ` (${spanName(rules, sunkShip)})` : ''}`;
}

export function shotNotes(rules: Rules, shot: Shot): Note[] {
  const { outcome, repeat, length } = shot;
  const ship = shipPhrase(rules, shot);
  const named = outcome === 'hit' && length ? [note(`It is a ${ship}.`, 'sunk')] : [];
  if (isOneRow(rules)) {
    const result = outcome === 'miss' ? note('MISS!', 'miss') : note('HIT!', 'hit');
    return outcome === 'sunk'
      ? [result, note(rules.lengths.length === 1 ? 'SUNK!' : `SUNK! A ${ship}.`, 'sunk')]
      : [result, ...named];
  }
  if (repeat) return [note('You bombed same place… You missed 🙁', 'miss')];
  if (outcome === 'miss') return [note('You missed 🙁', 'miss')];
  return [note('You hit 🙂', 'hit'), ...(outcome === 'sunk' ? [note(`You sank a ${ship}.`, 'sunk')] : named)];
}
