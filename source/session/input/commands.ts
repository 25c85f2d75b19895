import { accept } from '../../common/result';
import { fold, listed } from '../../common/text';
import { USUAL_TURNS } from '../../engine/house-rules';
import { PRESET_NAMES, PRESETS } from '../../engine/rules';
import { presetSpec } from '../../engine/rules-spec';
import { PUZZLE_LEVELS } from '../../puzzle/puzzle';
import { parseDailyDate } from '../../records/calendar';
import { isOver, LOCAL_RIVALS, playerSide, rivalOf, rulesOf, stageOf } from '../../records/match';
import { parseNames } from '../../records/names';
import { parseRelay, type Route } from '../../records/network/invitation';
import { parseInvitation } from '../../records/network/invitation-text';
import { parseRival } from '../../records/new-match';
import { namePreferences, parseTheme, THEME_NAMES } from '../../records/preferences';
import { askForFinished, resumeQuery } from '../games/loading';
import { puzzleCommand } from '../games/puzzles';
import { currentOptions, startMatch, startSeed } from '../games/starting';
import { openAdvisor } from '../modes/advisor/positions';
import { openMenu } from '../modes/navigation';
import { prefer } from '../modes/preferences';
import { openDuelSetup, openSetup } from '../modes/setup/controls';
import { gameMode, opened } from '../modes/stack';
import { declined, refused, tell } from '../outbox';
import { hostedOptions, openLobby } from '../rivals/peer/plans';
import { rivalIn } from '../rivals/rivals';
import type { Mode, Session } from '../state';
import type { Command, LineKind } from './controls';

function startAgainst(state: Session, _: Mode, text: string): Session {
  const options = currentOptions(state);
  if (text === '') return openDuelSetup(state, { ...options, rival: options.rival ?? 'medium' });
  const rival = fold(text) === 'none' ? accept(undefined) : parseRival(text);
  if (!rival.ok) return refused(state, rival.error);
  if (rival.value === 'human' && !state.run.hasScreen) return declined(state, 'cannot hide seas');
  return startMatch(state, { ...options, rival: rival.value });
}

function chooseTheme(state: Session, _: Mode, text: string): Session {
  const theme = parseTheme(text);
  return theme.ok ? prefer(state, { theme: theme.value }) : refused(state, theme.error);
}

/** The opponent stays, so that `classic` and `vs hard` can come in either order. */
const RULE_SET_COMMANDS = PRESET_NAMES.map(
  (name, index): Command => ({
    name,
    summary: index === 0 ? `or ${listed(PRESET_NAMES.slice(1))}` : undefined,
    run(state) {
      const { spec, rival } = currentOptions(state);
      return startMatch(state, { spec: presetSpec(name, spec), rival });
    },
  }),
);

function askForDaily(state: Session, _: Mode, text: string): Session {
  const date = parseDailyDate(text || undefined, state.now);
  if (!date.ok) return refused(state, date.error);
  const game = gameMode(state);
  return game?.match.daily?.date === date.value
    ? tell({ ...state, modes: [game] }, { kind: 'sameDaily', date: date.value })
    : { ...state, request: { kind: 'daily', date: date.value } };
}

/** A second invitation keeps the relay or bind address, so that it never listens on more networks than the first. */
function host(state: Session, _: Mode, text: string): Session {
  const { url, bind, advertise }: Route = state.link?.credentials.role === 'host' ? state.link.credentials : {};
  const via = text === '' ? accept(url) : parseRelay(text);
  if (!via.ok) return refused(state, via.error);
  return openDuelSetup(state, hostedOptions(currentOptions(state)), { url: via.value, bind, advertise });
}

function join(state: Session, _: Mode, text: string): Session {
  const invitation = text === '' ? accept(state.invitation) : parseInvitation(text);
  if (!invitation.ok) return refused(state, invitation.error);
  const plan = invitation.value && ({ role: 'guest', invitation: invitation.value } as const);
  return openLobby({ ...state, invitation: undefined }, plan);
}

/** At one keyboard, a single name is for whoever has the keyboard. */
function takeName(state: Session, _: Mode, text: string): Session {
  const given = parseNames(text);
  if (!given.ok) return refused(state, given.error);
  const game = gameMode(state);
  const side =
    game?.kind === 'placement'
      ? game.draft.side
      : game?.kind === 'handover'
        ? game.toPlace[0]
        : game && playerSide(game.match);
  const names = side === 1 && given.value.length === 1 ? [state.preferences.name, ...given.value] : given.value;
  return tell(prefer(state, namePreferences(names)), { kind: 'named', names });
}

/** It means only the duel on the screen. Once shots can be fired, the screen asks first. */
function abandon(state: Session, _: Mode, __: string, kind: LineKind): Session {
  const game = gameMode(state);
  const isHidden = state.modes.slice(1).some((mode) => !['menu', 'help', 'ownSea'].includes(mode.kind));
  if (!game || isHidden || rivalOf(game.match) !== 'network' || isOver(game.match))
    return declined(state, 'no duel to abandon');
  if (game.kind === 'battle' && kind === 'submit' && stageOf(game.match) !== 'placed')
    return opened(opened(state, game), { kind: 'resignation', isYesChosen: false, isAbandoning: true });
  return { ...state, request: { kind: 'abandon', id: game.match.id } };
}

/** The advisor gets the ships of the game on the screen, and not the range that they were drawn from. */
function adviseOnShownGame(state: Session): Session {
  const match = gameMode(state)?.match;
  if (match && !isOver(match) && !rivalIn(match).allowsCoach) return declined(state, 'help over the network');
  const shown = state.modes.findLast((mode) => 'match' in mode);
  const rules = shown ? rulesOf(shown.match) : PRESETS.pacific;
  return openAdvisor(state, { ...rules, ...USUAL_TURNS }, true);
}

/** The commands that work on every screen. */
export const COMMON_COMMANDS: readonly Command[] = [
  { name: 'menu', summary: 'other games, and all the rest', run: openMenu },
  {
    name: 'init',
    summary: 'a new game, same rules',
    aliases: ['new', 'new game', 'restart'],
    run: (state) => startMatch(state, currentOptions(state)),
  },
  {
    name: 'quit',
    summary: 'leave',
    aliases: ['exit', 'q', ':q', ':q!', ':wq'],
    run: (state) => ({ ...state, quitting: true }),
  },
  ...RULE_SET_COMMANDS,
  {
    name: 'vs',
    argument: '[LEVEL]',
    aliases: ['duel'],
    choices: [...LOCAL_RIVALS, 'none'],
    summary: [...LOCAL_RIVALS, 'none'].join(', '),
    run: startAgainst,
  },
  {
    name: 'setup',
    summary: 'choose rules and opponent',
    run: (state) => openSetup(state, currentOptions(state), 'in play'),
  },
  { name: 'host', argument: '[URL]', summary: 'invite a friend elsewhere', run: host },
  { name: 'join', argument: '[LINE]', summary: "take a friend's invitation", run: join },
  {
    name: 'puzzle',
    argument: '[LEVEL]',
    choices: [...PUZZLE_LEVELS, 'daily'],
    summary: 'solitaire, with no luck',
    run: (state, _, text) => puzzleCommand(state, text),
  },
  { name: 'abandon', summary: 'close a network duel', isFinal: true, run: abandon },
  { name: 'name', argument: 'NAME', summary: 'your name in duels', run: takeName },
  { name: 'daily', summary: "the day's fleet", argument: '[DATE]', run: askForDaily },
  {
    name: 'resume',
    summary: 'go back to an unfinished game',
    run: (state) => ({ ...state, request: resumeQuery(state) }),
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
    name: 'seed',
    argument: 'TEXT',
    summary: 'the game that this seed deals',
    run: (state, _, seed) => startSeed(state, seed),
  },
  {
    name: 'theme',
    argument: 'NAME',
    choices: THEME_NAMES,
    summary: THEME_NAMES.join(', '),
    screenOnly: true,
    run: chooseTheme,
  },
  {
    name: 'preferences',
    summary: 'theme, mouse, animation and sound',
    aliases: ['settings'],
    screenOnly: true,
    run: (state) => opened(state, { kind: 'preferences', selected: 0 }),
  },
  {
    name: 'help',
    summary: 'rules, commands and keys',
    aliases: ['?', 'rules'],
    run: (state) => opened(state, { kind: 'help', scroll: 0 }),
  },
];
