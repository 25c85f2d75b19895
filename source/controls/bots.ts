import type { Cell } from '../engine/cell';
import type { Fleet } from '../engine/fleet';
import type { Rules } from '../engine/rules';

// What a duel asks of the arena, which is a bundle of its own.

/** A program that speaks the arena's protocol. Only the command line ever supplies one. */
export type BotCommandLine = { readonly command: string; readonly timeLimit: number };

/** `fleet` is the player's, which the bot bombs. */
export type AttackRequest = BotCommandLine & { readonly rules: Rules; readonly seed: string; readonly fleet: Fleet };

/** The bot's own fleet is undefined where it left that to chance. A fault gives the arena's report instead. */
export type PlannedAttack =
  | { readonly name: string; readonly fleet: Fleet | undefined; readonly shots: readonly Cell[] }
  | { readonly report: readonly string[] };
