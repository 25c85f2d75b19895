import { cellName } from '../engine/cell';
import type { Fleet } from '../engine/fleet';
import type { Attack } from '../engine/game';
import { shotsOf } from '../engine/game';
import { unusualRules } from '../engine/house-rules';
import { isRandom, planName } from '../engine/rules-spec';
import { spanName } from '../engine/ship';
import { asciiJson } from '../engine/text';
import type { GameRecord } from './file-format';
import { rivalOf, rulesOf, type StoredMatch } from './match';
import { storedDuel, storedRules } from './stored-rules';

/** Release 1 drops the fields that it does not know, so a game that it would misread is kept out of its format. */
function needsFormat2(match: StoredMatch): boolean {
  const rules = rulesOf(match);
  return (
    match.resigned !== undefined ||
    match.network !== undefined ||
    rivalOf(match) === 'admiral' ||
    unusualRules(rules).some((name) => rules[name] !== 'salvo')
  );
}

/** Release 2 would hash the ships longest first, and so take an honest host for a cheat. */
function formatFor(match: StoredMatch): GameRecord['format'] {
  return match.network?.offeredShips ? 3 : needsFormat2(match) ? 2 : 1;
}

function inFormat1(record: GameRecord): GameRecord {
  const { rules, duel } = record;
  return {
    ...record,
    rules: { ...rules, announce: undefined },
    duel: duel && { opponent: duel.opponent, salvo: duel.salvo },
    resigned: undefined,
  };
}

export function shotNames(seat: Attack): string[] {
  return shotsOf(seat).map((shot) => cellName(seat.sees.rules, shot.cell));
}

export function makeRecord(match: StoredMatch): string {
  const rules = rulesOf(match);
  const { spec, network } = match;
  const opponent = rivalOf(match);
  const spansOf = (fleet: Fleet): string[] => fleet.map((ship) => spanName(rules, ship));
  const record: GameRecord = {
    format: formatFor(match),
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
    copy: match.copy || undefined,
    games: match.seats.map((game) => ({
      fleet: spansOf(game.target),
      shots: shotNames(game),
      marks: game.pencilMarks?.map((cell) => cellName(rules, cell)),
    })),
  };
  return `${asciiJson(record.format === 1 ? inFormat1(record) : record, 2)}\n`;
}
