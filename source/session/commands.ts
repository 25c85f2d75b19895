import { rivalOf } from './match';
import { type Session, type Stage, stageOf } from './state';

type CommandSpec = {
  readonly name: string;
  readonly summary: string;
  readonly aliases?: readonly string[];
  /** Where it works. Without this, everywhere. */
  readonly stages?: readonly Stage[];
  readonly screenOnly?: boolean;
  readonly soloOnly?: boolean;
};

/** The one table of commands: parsing, help, completion and the offers on the screen all come from it. */
const COMMANDS = [
  { name: 'show', summary: 'see the ships until the next shot', stages: ['battle'], soloOnly: true },
  { name: 'hint', summary: 'the best shot, its chance and why', stages: ['battle'] },
  { name: 'heat', summary: 'the chance of a ship on every cell', stages: ['battle'] },
  { name: 'rotate', summary: 'turn the picked ship', stages: ['placing'], screenOnly: true },
  { name: 'shuffle', summary: 'place your fleet anew at random', stages: ['placing'], screenOnly: true },
  { name: 'ready', summary: 'take over the keyboard', stages: ['handover'] },
  { name: 'init', summary: 'a new game under the same rules', aliases: ['new', 'restart'] },
  { name: 'setup', summary: 'choose the rules and an opponent' },
  { name: 'daily', summary: "today's fleet, or that of a past date" },
  { name: 'resume', summary: 'go back to an unfinished game' },
  { name: 'stats', summary: 'records and past games' },
  { name: 'review', summary: 'go through a finished game' },
  { name: 'help', summary: 'rules, commands and keys', aliases: ['?'] },
  { name: 'quit', summary: 'leave', aliases: ['exit', 'q'] },
] as const satisfies readonly CommandSpec[];

type CommandName = (typeof COMMANDS)[number]['name'];
export type Command = CommandSpec & { readonly name: CommandName };

const TABLE: readonly Command[] = COMMANDS;

export function commandsAt(state: Session): Command[] {
  return TABLE.filter(
    ({ stages, screenOnly, soloOnly }) =>
      (stages?.includes(stageOf(state)) ?? true) &&
      !(screenOnly && state.frontEnd === 'line') &&
      !(soloOnly && rivalOf(state.match)),
  );
}

export function commandNamed(word: string): Command | undefined {
  const bare = word.replace(/^["']|["']$/g, '');
  return TABLE.find(({ name, aliases }) => name === bare || aliases?.includes(bare));
}
