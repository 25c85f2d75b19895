import { escapeCharacter, printable } from '../common/text';
import { fleetName } from '../engine/fleet';
import type { Rules } from '../engine/rules';
import { PRESETS, presetOf } from '../engine/rules';
import type { RulesSpec } from '../engine/rules-spec';
import { planName } from '../engine/rules-spec';
import type { SeenMatch } from '../records/match';
import { isHotSeat, isOver, rivalOf, rulesOf } from '../records/match';
import { ruleFlags } from './house-rules';

export const REPLAY_HEADING = 'Deal this game again:';

/** Windows has only double quotes, and there a backslash needs none. */
export function shellWord(text: string, platform: string = process.platform): string {
  if (platform === 'win32') return /^[\w.:+/\\-]+$/.test(text) ? text : `"${printable(text).replaceAll('"', '""')}"`;
  if (/^[\w.,:+=@/-]+$/.test(text)) return text;
  if (printable(text) === text) return `'${text.replaceAll("'", "'\\''")}'`;
  return `$'${printable(text.replace(/['\\]/g, escapeCharacter))}'`;
}

export function seedOption(seed: string): string {
  return `--seed${seed.startsWith('-') ? '=' : ' '}${shellWord(seed)}`;
}

function ruleWords(spec: RulesSpec, rules: Rules): string[] {
  const preset = presetOf(rules);
  const ships = planName(spec.ships);
  if (preset && ships === planName(PRESETS[preset].lengths)) return preset === 'pacific' ? [] : [preset];
  return [`--size ${rules.width}x${rules.height}`, `--ships ${ships}`, ...(rules.touch ? [] : ['--no-touch'])];
}

/** The command line that deals this game again. A fleet that a person placed is in it, so it waits for the end. */
export function replayCommand(match: SeenMatch, { withOwnFleet = true }: { withOwnFleet?: boolean } = {}): string {
  if (match.daily) return `battleship daily ${match.daily.date}`;
  if (isHotSeat(match) && !isOver(match)) return 'shown once the duel is over';
  if (match.assists.includes('layout') && !isOver(match)) return 'shown once the game is over';
  const rules = rulesOf(match);
  const rival = rivalOf(match);
  const [hidden, own = []] = match.seats.map(({ shown }) => shown);
  const wasPlaced = hidden.length > 0 && (match.assists.includes('layout') || isHotSeat(match));
  return [
    'battleship',
    ...ruleWords(match.spec, rules),
    ...(wasPlaced ? [`--layout ${fleetName(rules, hidden)}`] : []),
    ...(rival ? [`--vs ${rival}`] : []),
    ...(withOwnFleet && own.length > 0 ? [`--my-layout ${fleetName(rules, own)}`] : []),
    ...ruleFlags(rules),
    seedOption(match.seed),
  ].join(' ');
}
