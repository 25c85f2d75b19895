import { capitalise, pluralize } from '../common/text';
import { type Cell, cellName, isOneRow } from '../engine/cell';
import type { Mark } from '../engine/observation';
import { presetOf, type Rules } from '../engine/rules';
import { isRandom, planName, presetOfSpec } from '../engine/rules-spec';
import type { Side } from '../engine/turns';
import {
  isHotSeat,
  isRivalsTurn,
  type MatchOptions,
  nameOf,
  type PublicMatch,
  rivalOf,
  rulesOf,
  stageOf,
  unansweredShots,
  type Wins,
} from '../records/match';
import type { Summary } from '../records/summary';
import type { Flaw, Verdict } from '../records/verdict';
import { ruleTags } from './house-rules';

export const COMMAND_PROMPT = 'Enter a command: ';
export const OCEAN_TITLE = '<<Pacific Ocean>>';
export const OWN_TITLE = '<<Your Fleet>>';
export const BRIEF_INTRODUCTION = 'To hear the sea, type "status", "fleet", "row", "column" or "board".';
export const MARK_SYMBOLS: Readonly<Record<Mark, string>> = { untried: '.', miss: '-', hit: '@', sunk: '@', ship: '*' };

export function rulesTitle(rules: Rules): string {
  return capitalise(presetOf(rules) ?? `custom ${rules.width}x${rules.height}`);
}

export function matchTitle(match: PublicMatch): string {
  if (match.daily) return `Daily ${match.daily.date}`;
  const rules = rulesOf(match);
  const rival = rivalOf(match);
  if (rival === 'bot') return `${rulesTitle(rules)} vs ${match.names?.[1] ?? 'a bot'}${ruleTags(rules)}`;
  if (rival === 'network')
    return `${rulesTitle(rules)} vs ${match.names?.[1] ?? 'a friend'}${ruleTags({ ...rules, first: 'me' })}`;
  return `${rulesTitle(rules)}${rival === 'human' ? ', two players' : rival ? ` vs ${rival}` : ''}${ruleTags(rules)}`;
}

export function shotsPhrase(rules: Rules, count: number): string {
  return isOneRow(rules) ? pluralize(count, 'guess', 'guesses') : pluralize(count, 'shot');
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

/** Whose turn it is, in a word or two. */
export function turnWords(match: PublicMatch): string {
  if (stageOf(match) !== 'playing' || unansweredShots(match).length > 0) return 'Waiting';
  return isHotSeat(match) || isRivalsTurn(match) ? `${nameOf(match, match.turn.side)}'s turn` : 'Your turn';
}

/** For a table, where a player with no name is "You". */
export function shortName(match: PublicMatch, side: Side): string {
  return side === 0 && !isHotSeat(match) ? (match.names?.[0] ?? 'You') : nameOf(match, side);
}

export function seriesLine(match: PublicMatch, [first, second]: Wins): string {
  return `${shortName(match, 0)} ${first}-${second} ${nameOf(match, 1)}`;
}

export function gameName({
  rules,
  daily,
  rival,
  players,
}: Pick<Summary, 'rules' | 'daily' | 'rival' | 'players'>): string {
  if (players?.[1]) return `${rules} vs ${players[1]}`;
  if (rival === 'network') return `${rules} vs a friend`;
  return daily ? `daily ${daily.date}` : rival ? `${rules} vs ${rival}` : rules;
}

/** Why a game sets no record, as its shared lines admit it. A resignation is told by the result itself. */
export function admissions(
  verdict: Verdict | undefined,
  assists: readonly string[] = [],
  replayed: string = 'fleet played before',
): string[] {
  const words: Readonly<Record<Flaw, string | false>> = {
    resigned: false,
    assisted: assists.length > 0 ? `assisted (${assists.join(', ')})` : 'assisted',
    replayed,
    // A copy has its original beside it, so it is nearly always replayed too.
    copy: !verdict?.flaws.includes('replayed') && 'in a copy',
  };
  return verdict?.flaws.flatMap((flaw) => words[flaw] || []) ?? [];
}
