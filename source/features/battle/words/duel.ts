import { pluralize } from '../../../common/text';
import { type Cell, cellName } from '../../../engine/cell';
import type { Shot } from '../../../engine/game';
import type { Rules } from '../../../engine/rules';
import { isDuel, type Side } from '../../../engine/turns';
import { MOST_LEARNED } from '../../../opponents/admiral';
import {
  isHotSeat,
  isRivalsTurn,
  isVolley,
  nameOf,
  type PublicMatch,
  rivalOf,
  rulesOf,
  volleySize,
} from '../../../records/match';
import { type Note, note, type Tone } from '../../../words/note';
import type { Naming } from '../state/modes';
import { shipPhrase } from './game';

/** Shots in a few words: the misses, the hits, then each that named its ship. */
function shotsSummary(rules: Rules, shots: readonly Shot[], whose: string): string {
  const groups = (['miss', 'hit', 'sunk'] as const).flatMap((outcome) => {
    const cells = shots
      .filter((shot) => shot.outcome === outcome && !shot.length)
      .map((shot) => cellName(rules, shot.cell));
    return cells.length > 0 ? `${cells.join(' ')}: ${outcome}` : [];
  });
  const named = shots
    .filter(({ length }) => length)
    .map((shot) => `${cellName(rules, shot.cell)}: ${shot.outcome} ${whose} ${shipPhrase(rules, shot)}`);
  return [...groups, ...named].join('; ');
}

function toneOf(shots: readonly Shot[]): Tone {
  return shots.every((shot) => shot.outcome === 'miss') ? 'miss' : 'hit';
}

/** The shots of a side that is named: the rival's or, at one keyboard, either player's. */
export function shotsNote(match: PublicMatch, side: Side, shots: readonly Shot[]): Note {
  const summary = shotsSummary(rulesOf(match), shots, isHotSeat(match) ? 'a' : 'your');
  const tone = toneOf(shots) === 'hit' && !isHotSeat(match) ? 'damage' : toneOf(shots);
  return { ...note(`${nameOf(match, side)} bombs ${summary}`, tone), byRival: true };
}

export function namedLine([name, secondName]: readonly string[]): string {
  const first = name ? `Your name is ${name}.` : 'You have no name.';
  return secondName ? `${first} Player 2 is ${secondName}.` : first;
}

/** The shots of a volley are answered together, so each is named. */
export function ownVolleyNote(rules: Rules, shots: readonly Shot[]): Note {
  return note(`You bomb ${shotsSummary(rules, shots, 'a')}`, toneOf(shots));
}

/** Says whose turn it is, where that is not plain anyway. */
export function turnLine(match: PublicMatch): string | undefined {
  if (!isDuel(match) || isRivalsTurn(match)) return undefined;
  const whose = isHotSeat(match) ? `${nameOf(match, match.turn.side)}'s turn` : 'Your turn';
  const { shotsLeft, fired, side } = match.turn;
  switch (rulesOf(match).turns) {
    case 'salvo':
      return `${whose}: ${pluralize(shotsLeft, 'shot')} left.`;
    case 'volley':
      return `${whose}: aim a volley of ${shotsLeft}.`;
    default:
      return fired[side] > 0
        ? `${whose} again.`
        : isHotSeat(match) || rivalOf(match) === 'network'
          ? `${whose}.`
          : undefined;
  }
}

/** The shots that are aimed and not yet fired. */
export function aimedLine(match: PublicMatch, cells: readonly Cell[], isArmed: boolean = false): string {
  const names = cells.map((cell) => cellName(rulesOf(match), cell)).join(' ');
  if (!isVolley(match) || isArmed) return `Waiting for your turn: ${names}. Esc cancels.`;
  const left = volleySize(match) - cells.length;
  return `Volley: ${names || 'nothing yet'}. ${left > 0 ? `${left} more to aim.` : 'Enter fires it.'}`;
}

export function badVolleyLine(rules: Rules, size: number, twice: Cell | undefined): string {
  return twice === undefined
    ? `That is too many: this volley has ${pluralize(size, 'shot')}. "undo" takes one back.`
    : `${cellName(rules, twice)} is in this volley already.`;
}

export function learnedLine(count: number): string {
  return `The admiral has studied ${count === 1 ? 'your last fleet' : `your last ${count} fleets`}.`;
}

export const ADMIRAL_WARNING = `The admiral remembers your last ${MOST_LEARNED} fleets, so place a new one.`;
export const ADMIRAL_REMEMBERED = 'The admiral remembered this fleet from an earlier duel.';

export const NAME_PROMPT = 'Enter a name: ';

export function nameQuestion({ side, last }: Naming): string {
  const question = last === 0 ? 'What should your rival call you?' : `What is Player ${side + 1} called?`;
  return `${question} Enter skips this, and "name" changes it later.`;
}
