import { ADVISOR } from '../modes/advisor/controls';
import { BATTLE } from '../modes/battle/controls';
import { HANDOVER } from '../modes/handover';
import { HELP } from '../modes/help';
import { MENU } from '../modes/menu';
import { OWN_SEA } from '../modes/own-sea';
import { PLACEMENT } from '../modes/placement/controls';
import { PREFERENCES } from '../modes/preferences';
import { PUZZLE } from '../modes/puzzle/controls';
import { RESIGNATION } from '../modes/resignation';
import { RETRY } from '../modes/retry';
import { REVIEW } from '../modes/review';
import { SETUP } from '../modes/setup/controls';
import { SHARE } from '../modes/share';
import { gameMode } from '../modes/stack';
import { STATS } from '../modes/stats';
import { LOBBY } from '../rivals/peer/lobby';
import { RIVALS_BY_KIND, rivalIn } from '../rivals/rivals';
import type { Mode, Session } from '../state';
import { COMMON_COMMANDS } from './commands';
import type { Command, Controls } from './controls';

const CONTROLS: { readonly [Kind in Mode['kind']]: Controls<Extract<Mode, { kind: Kind }>> } = {
  battle: BATTLE,
  placement: PLACEMENT,
  handover: HANDOVER,
  puzzle: PUZZLE,
  setup: SETUP,
  review: REVIEW,
  retry: RETRY,
  share: SHARE,
  stats: STATS,
  help: HELP,
  menu: MENU,
  preferences: PREFERENCES,
  advisor: ADVISOR,
  lobby: LOBBY,
  ownSea: OWN_SEA,
  resignation: RESIGNATION,
};

export const MODE_KINDS = Object.keys(CONTROLS) as Mode['kind'][];

/** Every command, whether or not its mode is open. */
export const ALL_COMMANDS: readonly Command[] = [
  ...Object.values<Controls<Mode>>(CONTROLS).flatMap(({ commands = [] }) => commands),
  ...Object.values(RIVALS_BY_KIND).flatMap(({ commands }) => commands),
  ...COMMON_COMMANDS,
];

/** A command with the mode that defines it. A common command has no such mode. */
export type Offer = { readonly command: Command; readonly owner: Mode | undefined };

export function controlsOf(mode: Mode): Controls<Mode> {
  return CONTROLS[mode.kind];
}

/** A rival's commands come first, so one of theirs takes the place of the game's own of that name. */
export function commandsOf(mode: Mode): readonly Command[] {
  const isGame = mode.kind === 'battle' || mode.kind === 'placement';
  return [...(isGame ? rivalIn(mode.match).commands : []), ...(controlsOf(mode).commands ?? [])];
}

/** The mode that a typed line is meant for. Nothing under it gets a line, since the player cannot see it. */
export function inputMode({ modes }: Session): Mode {
  return modes.findLast((mode) => !controlsOf(mode).stepsAside) ?? modes[0];
}

/** The modes whose own commands work: the one that takes lines and, where it shows the game under it, that game's. */
function commandOwners(state: Session): Mode[] {
  const taker = inputMode(state);
  const game = gameMode(state);
  return game && game !== taker && 'match' in taker && taker.match.id === game.match.id ? [taker, game] : [taker];
}

/** The commands of the screen, and then the common ones. */
export function reachableCommands(state: Session): Offer[] {
  const taker = inputMode(state);
  const letThrough = controlsOf(taker).values?.commands(taker);
  const offers: Offer[] = [
    ...commandOwners(state).flatMap((owner) => commandsOf(owner).map((command) => ({ command, owner }))),
    ...COMMON_COMMANDS.map((command) => ({ command, owner: undefined })),
  ];
  return offers.filter(
    ({ command: { name } }, index) =>
      (letThrough?.includes(name) ?? true) && offers.findIndex(({ command }) => command.name === name) === index,
  );
}

export function offeredCommands(state: Session): Command[] {
  const offered = reachableCommands(state).flatMap(({ command, owner }) =>
    owner && command.unless?.(owner, state) ? [] : command,
  );
  return offered.sort((first, second) => Number(first.isFinal ?? false) - Number(second.isFinal ?? false));
}

export function wordsToComplete(state: Session): readonly string[] {
  const taker = inputMode(state);
  const values = controlsOf(taker).values?.words(taker);
  if (values) return values;
  const commands = offeredCommands(state).filter(({ spoken }) => !spoken);
  const hasArgument = /\S\s/.test(state.bar.stem ?? state.bar.text);
  return commands.flatMap(({ name, choices = [] }) =>
    hasArgument ? choices.map((choice) => `${name} ${choice}`) : name,
  );
}
