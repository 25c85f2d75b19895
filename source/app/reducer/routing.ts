import { gameMode } from '../../features/battle/state/update';
import type { Mode } from '../state/features';
import type { Session } from '../state/session';
import { COMMON_COMMANDS } from './commands';
import { CONFIRMATION } from './confirmation';
import { FEATURE_CONTROLS, RIVAL_COMMANDS, rivalCommandsOf } from './feature-controls';
import { HELP } from './help';
import type { SessionCommand, SessionControls } from './lifting';
import { MENU } from './menu';

const CONTROLS: { readonly [Kind in Mode['kind']]: SessionControls<Extract<Mode, { kind: Kind }>> } = {
  ...FEATURE_CONTROLS,
  help: HELP,
  menu: MENU,
  confirmation: CONFIRMATION,
};

export const MODE_KINDS = Object.keys(CONTROLS) as Mode['kind'][];

/** Every command, whether or not its mode is open. */
export const ALL_COMMANDS: readonly SessionCommand[] = [
  ...Object.values<SessionControls<Mode>>(CONTROLS).flatMap(({ commands = [] }) => commands),
  ...RIVAL_COMMANDS,
  ...COMMON_COMMANDS,
];

/** A command with the mode that defines it. A common command has no such mode. */
export type Offer = { readonly command: SessionCommand; readonly owner: Mode | undefined };

export function controlsOf(mode: Mode): SessionControls<Mode> {
  return CONTROLS[mode.kind];
}

/** A rival's commands come first, so one of theirs takes the place of the game's own of that name. */
export function commandsOf(mode: Mode): readonly SessionCommand[] {
  return [...rivalCommandsOf(mode), ...(controlsOf(mode).commands ?? [])];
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

export function offeredCommands(state: Session): SessionCommand[] {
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
