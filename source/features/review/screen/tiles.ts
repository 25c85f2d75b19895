import { evidenceOf } from '../../../solver/reasons';
import type { ShotInPosition } from '../../../solver/turning';
import { type Tile, tilesOf, withEvidence } from '../../../ui/sea/tiles';

/** The position with the reason drawn on it: only the cells that it speaks of, and the two shots, have their chances. */
export function reasonTiles({ before, shot }: ShotInPosition): Tile[] {
  const { advice, why, cell, best, better } = shot;
  const heat = tilesOf(before, [], advice.chances);
  const evidence = why ? evidenceOf(before, advice, why, better) : [];
  if (evidence.length === 0) return heat;
  const plain = tilesOf(before, []).map((tile, at) =>
    evidence.includes(at) || [cell, best, better].includes(at) ? { ...tile, text: heat[at].text } : tile,
  );
  return withEvidence(plain, evidence);
}
