import { asciiJson } from '../common/text';
import { cellName } from '../engine/cell';
import type { Fleet } from '../engine/fleet';
import { type Attack, shotsOf } from '../engine/game';
import { isRandom, planName } from '../engine/rules-spec';
import { spanName } from '../engine/ship';
import { storedRules } from '../engine/stored-rules';
import { type GameRecord, NEWEST_FORMAT, storedDuel } from './file-format';
import { rivalOf, rulesOf, type StoredMatch } from './match';

export function shotNames(seat: Attack): string[] {
  return shotsOf(seat).map((shot) => cellName(seat.sees.rules, shot.cell));
}

export function makeRecord(match: StoredMatch): string {
  const rules = rulesOf(match);
  const { spec, network } = match;
  const opponent = rivalOf(match);
  const spansOf = (fleet: Fleet): string[] => fleet.map((ship) => spanName(rules, ship));
  const record: GameRecord = {
    format: NEWEST_FORMAT,
    rules: storedRules(rules, isRandom(spec.ships) ? planName(spec.ships) : undefined),
    seed: match.seed,
    ...match.times,
    assistance: [...match.assists],
    daily: match.daily,
    duel: opponent && storedDuel(rules, opponent),
    resigned: match.resigned === undefined ? null : match.resigned === 0 ? 1 : 2,
    studied: opponent === 'admiral' ? (match.learnedFleets?.map(spansOf) ?? null) : undefined,
    network: network && {
      role: network.role,
      salt: network.salt,
      nonce: network.nonce,
      offeredShips: network.offeredShips?.slice(),
      steps: [...network.steps],
    },
    beat: match.beat,
    players: match.players?.slice(),
    planned: match.plannedShots?.map((cell) => cellName(rules, cell)),
    placing: match.isPlacing || undefined,
    verdict: match.verdict,
    score: match.score,
    rescore: match.needsScore,
    games: match.seats.map((game) => ({
      fleet: spansOf(game.target),
      shots: shotNames(game),
      marks: game.pencilMarks?.map((cell) => cellName(rules, cell)),
      erased: game.erasedMarks?.map((cell) => cellName(rules, cell)),
    })),
  };
  return `${asciiJson(record, 2)}\n`;
}
