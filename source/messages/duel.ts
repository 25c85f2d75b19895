import { type Cell, cellName } from '../engine/cell';
import type { Shot } from '../engine/game';
import type { Rules } from '../engine/rules';
import { counted } from '../engine/text';
import { isDuel, otherSide, type Side } from '../engine/turns';
import { isHotSeat, isRivalsTurn, type PublicMatch, playerSide, rulesOf } from '../records/match';
import { shipPhrase } from './game';
import { type Note, note } from './note';

/** A seat's name at the start of a sentence, to someone else. */
export function nameOf({ seats }: PublicMatch, side: Side): string {
  switch (seats[side].player.kind) {
    case 'keyboard':
      return `Player ${side + 1}`;
    case 'computer':
      return 'Computer';
  }
}

/** One or more of the rival's shots in one sentence: the misses, the hits, then each sinking. */
export function rivalShotsNote(match: PublicMatch, shots: readonly Shot[]): Note {
  const rules = rulesOf(match);
  const groups = (['miss', 'hit'] as const).flatMap((outcome) => {
    const cells = shots.filter((shot) => shot.outcome === outcome).map((shot) => cellName(rules, shot.cell));
    return cells.length > 0 ? `${cells.join(' ')}: ${outcome}` : [];
  });
  const sinkings = shots.flatMap(({ cell, sunkShip }) =>
    sunkShip ? `${cellName(rules, cell)}: sunk ${isHotSeat(match) ? 'a' : 'your'} ${shipPhrase(rules, sunkShip)}` : [],
  );
  const who = nameOf(match, otherSide(playerSide(match)));
  const tone = shots.every((shot) => shot.outcome === 'miss') ? 'miss' : 'hit';
  return { ...note(`${who} bombs ${[...groups, ...sinkings].join('; ')}`, tone), byRival: true };
}

/** Says whose turn it is, where that is not plain anyway. */
export function turnLine(match: PublicMatch): string | undefined {
  if (!isDuel(match) || isRivalsTurn(match)) return undefined;
  const whose = isHotSeat(match) ? `${nameOf(match, match.turn.side)}'s turn` : 'Your turn';
  if (rulesOf(match).turns === 'salvo') return `${whose}: ${counted(match.turn.shotsLeft, 'shot')} left.`;
  return isHotSeat(match) ? `${whose}.` : undefined;
}

export function waitingLine(rules: Rules, cells: readonly Cell[]): string {
  return `Waiting for your turn: ${cells.map((cell) => cellName(rules, cell)).join(' ')}. Esc cancels.`;
}
