import { cellName } from '../../engine/cell';
import { otherSide, type Side } from '../../engine/duel';
import type { Shot } from '../../engine/game';
import { counted } from '../../engine/text';
import { isComputersTurn, type Match, playerSide, rivalOf, rulesOf } from '../match';
import { type Note, note } from '../state';
import { shipPhrase } from './game';

export function playerName(side: Side): string {
  return `Player ${side + 1}`;
}

/** One or more of the rival's shots in one sentence: the misses, the hits, then each sinking. */
export function rivalShotsNote(match: Match, shots: readonly Shot[]): Note {
  const rules = rulesOf(match);
  const isHuman = rivalOf(match) === 'human';
  const groups = (['miss', 'hit'] as const).flatMap((outcome) => {
    const cells = shots.filter((shot) => shot.outcome === outcome).map((shot) => cellName(rules, shot.cell));
    return cells.length > 0 ? `${cells.join(' ')}: ${outcome}` : [];
  });
  const sinkings = shots.flatMap(({ cell, sunk }) =>
    sunk ? `${cellName(rules, cell)}: sunk ${isHuman ? 'a' : 'your'} ${shipPhrase(rules, sunk)}` : [],
  );
  const who = isHuman ? playerName(otherSide(playerSide(match))) : 'Computer';
  const tone = shots.every((shot) => shot.outcome === 'miss') ? 'miss' : 'hit';
  return { ...note(`${who} bombs ${[...groups, ...sinkings].join('; ')}`, tone), byRival: true };
}

/** Says whose turn it is, where that is not plain anyway. */
export function turnLine(match: Match): string | undefined {
  if (match.play.kind !== 'duel' || isComputersTurn(match)) return undefined;
  const { duel, rival } = match.play;
  const whose = rival === 'human' ? `${playerName(duel.turn)}'s turn` : 'Your turn';
  if (duel.salvo) return `${whose}: ${counted(duel.shotsLeft, 'shot')} left.`;
  return rival === 'human' ? `${whose}.` : undefined;
}
