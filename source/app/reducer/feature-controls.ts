import type { Confirmation } from '../../controls/confirmation';
import { PRESET_NAMES } from '../../engine/rules';
import { ADVISOR } from '../../features/advisor/controls';
import { BATTLE } from '../../features/battle/controls/battle';
import { BATTLE_COMMANDS } from '../../features/battle/controls/commands';
import { DUEL_LOG } from '../../features/battle/controls/duel-keys';
import { BOT_REPORT, HANDOVER, OWN_SEA } from '../../features/battle/controls/handover';
import { LOBBY } from '../../features/battle/controls/lobby';
import { NAMING } from '../../features/battle/controls/naming';
import { PLACEMENT } from '../../features/battle/controls/placement';
import { SETUP } from '../../features/battle/controls/setup';
import { abandoningTasks, spentKeyTasks } from '../../features/battle/controls/tasks';
import { PEER_COMMANDS } from '../../features/battle/rivals/peer';
import { PREFERENCE_COMMANDS, PREFERENCES } from '../../features/preferences/controls';
import { PUZZLE } from '../../features/puzzle/controls/puzzle';
import { PUZZLE_COMMANDS, puzzleRequestTasks } from '../../features/puzzle/controls/starting';
import { RETRY } from '../../features/review/controls/retry';
import { REVIEW } from '../../features/review/controls/review';
import { SHARE } from '../../features/review/controls/share';
import { STATS } from '../../features/stats/controls';
import { rivalOf } from '../../records/match';
import type { Help, Menu, Mode } from '../state/features';
import type { Session } from '../state/session';
import {
  ADVISOR_FEATURE,
  BATTLE_FEATURE,
  PREFERENCES_FEATURE,
  PUZZLE_FEATURE,
  REVIEW_FEATURE,
  STATS_FEATURE,
} from './features';
import {
  liftCommands,
  liftControls,
  liftTasks,
  type SessionCommand,
  type SessionControls,
  type SessionTask,
} from './lifting';

// All the commands, keys and tasks that the features offer.

export const FEATURE_CONTROLS: {
  readonly [Own in Exclude<Mode, Help | Menu | Confirmation> as Own['kind']]: SessionControls<Own>;
} = {
  battle: liftControls(BATTLE_FEATURE, BATTLE),
  placement: liftControls(BATTLE_FEATURE, PLACEMENT),
  handover: liftControls(BATTLE_FEATURE, HANDOVER),
  puzzle: liftControls(PUZZLE_FEATURE, PUZZLE),
  setup: liftControls(BATTLE_FEATURE, SETUP),
  lobby: liftControls(BATTLE_FEATURE, LOBBY),
  ownSea: liftControls(BATTLE_FEATURE, OWN_SEA),
  naming: liftControls(BATTLE_FEATURE, NAMING),
  botReport: liftControls(BATTLE_FEATURE, BOT_REPORT),
  log: liftControls(BATTLE_FEATURE, DUEL_LOG),
  review: liftControls(REVIEW_FEATURE, REVIEW),
  retry: liftControls(REVIEW_FEATURE, RETRY),
  share: liftControls(REVIEW_FEATURE, SHARE),
  advisor: liftControls(ADVISOR_FEATURE, ADVISOR),
  stats: liftControls(STATS_FEATURE, STATS),
  preferences: liftControls(PREFERENCES_FEATURE, PREFERENCES),
};

export const RIVAL_COMMANDS: readonly SessionCommand[] = liftCommands(BATTLE_FEATURE, PEER_COMMANDS);

/** Only a peer has commands of its own. */
export function rivalCommandsOf(mode: Mode): readonly SessionCommand[] {
  const hasPeer = (mode.kind === 'battle' || mode.kind === 'placement') && rivalOf(mode.match) === 'network';
  return hasPeer ? RIVAL_COMMANDS : [];
}

/** The features' commands that work on every screen. */
export const FEATURE_COMMANDS: readonly SessionCommand[] = [
  ...liftCommands(BATTLE_FEATURE, BATTLE_COMMANDS),
  ...liftCommands(PUZZLE_FEATURE, PUZZLE_COMMANDS),
  ...liftCommands(PREFERENCES_FEATURE, PREFERENCE_COMMANDS),
];

/** The order of help and completion. A command that is not listed comes last. */
export const COMMAND_ORDER: readonly string[] = [
  ...['menu', 'init', 'quit', ...PRESET_NAMES, 'vs', 'setup', 'host', 'join', 'puzzle', 'abandon', 'name', 'daily'],
  ...['resume', 'stats', 'review', 'retry', 'share', 'odds', 'seed', 'theme', 'preferences', 'help'],
];

/** The work that belongs to no open mode. This runs several times for each key, so an idle feature is not asked. */
export function featureTasks(state: Session): SessionTask[] {
  return [
    ...(state.battle.abandoning === undefined ? [] : liftTasks(BATTLE_FEATURE, state, abandoningTasks)),
    ...(state.battle.spentKey === undefined ? [] : liftTasks(BATTLE_FEATURE, state, spentKeyTasks)),
    ...(state.puzzle.request ? liftTasks(PUZZLE_FEATURE, state, puzzleRequestTasks) : []),
  ];
}
