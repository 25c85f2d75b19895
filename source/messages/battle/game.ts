import { capitalised, counted, listed } from '../../common/text';
import { type Cell, cellName, isOneRow, type Sea } from '../../engine/cell';
import type { Shot } from '../../engine/game';
import type { Answer, Mark } from '../../engine/observation';
import { PRESET_NAMES, placeCount, presetOf, type Rules } from '../../engine/rules';
import { isRandom, planName, presetOfSpec } from '../../engine/rules-spec';
import { spanName } from '../../engine/ship';
import { isDuel, type Side } from '../../engine/turns';
import type { Daily } from '../../records/calendar';
import {
  isHotSeat,
  type MatchOptions,
  nameOf,
  type PublicMatch,
  playerSide,
  rivalOf,
  rulesOf,
} from '../../records/match';
import { type Note, note } from '../note';
import { ruleTags } from './house-rules';

export const BYE = 'Bye…';
export const RESIGN_PROMPT = 'Enter "yes" or "no": ';
export const OCEAN_TITLE = '<<Pacific Ocean>>';
export const OWN_TITLE = '<<Your Fleet>>';
export const BRIEF_INTRODUCTION = 'To hear the sea, type "status", "fleet", "row", "column" or "board".';
export const SETUP_INTRODUCTION = `In place of a size you can name a rule set: ${listed(PRESET_NAMES)}.`;

export const MARK_SYMBOLS: Readonly<Record<Mark, string>> = { untried: '.', miss: '-', hit: '@', sunk: '@', ship: '*' };

export function oldGameKept(daily: Daily | undefined): string {
  return `${daily ? `The daily for ${daily.date}` : 'A new game'}. "resume" brings the old one back.`;
}

export function resignQuestion(match: PublicMatch, isAbandoning: boolean): string {
  if (isAbandoning) return 'Abandon this duel for good, with no result?';
  return match.daily
    ? 'Give up this daily, for good?'
    : isDuel(match)
      ? 'Give up, and lose the duel?'
      : 'Give up this game?';
}

export function rulesTitle(rules: Rules): string {
  return capitalised(presetOf(rules) ?? `custom ${rules.width}x${rules.height}`);
}

export function matchTitle(match: PublicMatch): string {
  if (match.daily) return `Daily ${match.daily.date}`;
  const rules = rulesOf(match);
  const rival = rivalOf(match);
  if (rival === 'network') return `${rulesTitle(rules)} vs a friend${ruleTags({ ...rules, first: 'me' })}`;
  return `${rulesTitle(rules)}${rival === 'human' ? ', two players' : rival ? ` vs ${rival}` : ''}${ruleTags(rules)}`;
}

/** The title of the sea on which this side's fleet lies. */
export function oceanTitle(match: PublicMatch, side: Side): string {
  if (isHotSeat(match)) return `<<${nameOf(match, side)}'s Ocean>>`;
  if (side === playerSide(match)) return OWN_TITLE;
  return isOneRow(rulesOf(match)) ? '<<MiniBattleship>>' : OCEAN_TITLE;
}

export function shotsPhrase(rules: Rules, count: number): string {
  return isOneRow(rules) ? counted(count, 'guess', 'guesses') : counted(count, 'shot');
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
  const places = counted(placeCount(rules), 'place');
  return [
    `There ${ships === 1 ? 'is' : 'are'} ${counted(ships, 'ship')}. Must bomb ${places} to destroy all…`,
    ...drawn,
  ];
}

export function shotPrompt(match: PublicMatch): string {
  // There "init" would walk out on the rival.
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

export function alreadyBombed(rules: Rules, cell: Cell): string {
  return `You already bombed ${cellName(rules, cell)}. No shot was spent: aim somewhere else.`;
}

export function optionsPhrase({ spec, rival }: MatchOptions): string {
  const sea = isOneRow(spec) ? `one row of ${spec.width}` : `${spec.width}x${spec.height}`;
  if (!rival)
    return `${sea}, ${isRandom(spec.ships) || spec.ships.length > 1 ? 'ships' : 'a ship of'} ${planName(spec.ships)}${spec.touch ? '' : ', apart'}${ruleTags(spec)}`;
  return `${presetOfSpec(spec) ?? `${sea}, ${planName(spec.ships)}`} vs ${rival}${ruleTags(spec)}`;
}
