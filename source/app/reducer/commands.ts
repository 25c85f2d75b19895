import type { LineKind } from '../../controls/commands';
import { question } from '../../controls/confirmation';
import { tell } from '../../controls/events';
import { USUAL_TURNS } from '../../engine/house-rules';
import { PRESETS, rulesKey } from '../../engine/rules';
import { openAdvisor } from '../../features/advisor/positions';
import { rivalIn } from '../../features/battle/rivals/rivals';
import { gameMode } from '../../features/battle/state/update';
import { isAssisted, isOver, rulesOf } from '../../records/match';
import type { Session } from '../state/session';
import { openHelp, openMenu, topMode } from '../state/stack';
import { waitingDuelIn } from '../state/waiting-duel';
import { ADVISOR_QUESTION } from '../words/sentences';
import { hasAnswersToAdviseOn } from './assistance';
import { COMMAND_ORDER, FEATURE_COMMANDS } from './feature-controls';
import { ADVISOR_FEATURE, runIn } from './features';
import type { SessionCommand } from './lifting';
import { askForFinished, resumeQuery } from './loading';
import { follow } from './updates';

/** Typed over a game, the advisor gets its ships. From the menu or an unplayed Pacific, it gets the last rule set used. */
function adviseOnShownGame(state: Session, _: unknown, __: string, kind: LineKind): Session {
  const match = gameMode(state)?.match;
  if (match && !isOver(match) && !rivalIn(match).allowsCoach)
    return tell(state, { from: 'battle', kind: 'declined', objection: 'help over the network' });
  if (match && kind === 'submit' && hasAnswersToAdviseOn(match) && !isAssisted(match))
    return follow(state, question(ADVISOR_QUESTION, { label: 'open it', command: 'odds' }));
  const shown = state.modes.findLast((mode) => 'match' in mode);
  const isMeant =
    shown &&
    topMode(state).kind !== 'menu' &&
    (shown.match.seats[0].shotCount > 0 || rulesKey(rulesOf(shown.match)) !== rulesKey(PRESETS.pacific));
  const rules = isMeant ? rulesOf(shown.match) : PRESETS[state.preferences.advisorRules];
  return runIn(ADVISOR_FEATURE, state, (advisor) =>
    openAdvisor(advisor, { ...rules, ...USUAL_TURNS }, { isKept: true }),
  );
}

/** The commands that need more than one feature, or none. */
const APP_COMMANDS: readonly SessionCommand[] = [
  { name: 'menu', summary: 'other games, and all the rest', run: openMenu },
  {
    name: 'quit',
    summary: 'leave',
    aliases: ['exit', 'q', ':q', ':q!', ':wq'],
    run: (state) => ({ ...state, quitting: true }),
  },
  {
    name: 'resume',
    summary: 'go back to an unfinished game',
    run: (state) => ({ ...state, request: { ...resumeQuery(state), id: waitingDuelIn(state)?.id } }),
  },
  { name: 'stats', summary: 'records and past games', run: (state) => ({ ...state, request: { kind: 'stats' } }) },
  { name: 'review', summary: 'go through a finished game', run: (state) => askForFinished(state, 'review') },
  { name: 'retry', summary: 'try its mistakes again', run: (state) => askForFinished(state, 'retry') },
  { name: 'share', summary: 'its result, for a friend', run: (state) => askForFinished(state, 'share') },
  {
    name: 'odds',
    summary: 'advice for a real board',
    aliases: ['advisor'],
    screenOnly: true,
    run: adviseOnShownGame,
  },
  {
    name: 'help',
    argument: '[all]',
    summary: 'rules, commands and keys',
    aliases: ['?', 'rules'],
    run: (state, _, text) => openHelp(state, text === '' ? 'this screen' : 'all'),
  },
];

function placeOfCommand({ name }: SessionCommand): number {
  return COMMAND_ORDER.includes(name) ? COMMAND_ORDER.indexOf(name) : COMMAND_ORDER.length;
}

/** The commands that work on every screen. */
export const COMMON_COMMANDS: readonly SessionCommand[] = [...APP_COMMANDS, ...FEATURE_COMMANDS].sort(
  (first, second) => placeOfCommand(first) - placeOfCommand(second),
);
