import { fold } from '../engine/text';
import type { FlagName } from './flags';

export const SUBCOMMANDS = ['daily', 'resume', 'stats', 'review', 'retry', 'odds', 'host', 'join', 'relay'] as const;

/** Without a subcommand, the program plays. */
export type CommandName = (typeof SUBCOMMANDS)[number] | 'play';

export const DISPLAY_FLAGS: readonly FlagName[] = ['plain', 'brief', 'marks', 'ascii', 'theme', 'mouse', 'animation'];

const RULE_FLAGS: readonly FlagName[] = ['size', 'ships', 'touch', 'announce'];
const DUEL_FLAGS: readonly FlagName[] = ['myLayout', 'turns', 'salvo', 'first'];

/** Beside the display flags, which all take. */
export const FLAGS_TAKEN: Readonly<Record<CommandName, readonly FlagName[]>> = {
  play: [...RULE_FLAGS, 'setup', 'seed', 'layout', 'reveal', 'save', 'vs', ...DUEL_FLAGS],
  daily: ['reveal', 'save'],
  resume: ['reveal', 'save', 'port', 'bind', 'via'],
  stats: ['json'],
  review: ['json'],
  retry: [],
  odds: [...RULE_FLAGS, 'json'],
  host: [...RULE_FLAGS, ...DUEL_FLAGS, 'port', 'bind', 'via', 'save'],
  join: ['myLayout', 'save'],
  relay: ['port', 'bind'],
};

export function subcommandNamed(word: string = ''): CommandName | undefined {
  return SUBCOMMANDS.find((name) => name === fold(word));
}
