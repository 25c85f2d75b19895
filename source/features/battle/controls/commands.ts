import { accept } from '../../../common/result';
import { fold, formatList } from '../../../common/text';
import type { Command, LineKind } from '../../../controls/commands';
import { question } from '../../../controls/confirmation';
import { refuseWithReason, refuseWithText, tell } from '../../../controls/events';
import { goTo, prefer, pushMode, showGame, withBarText } from '../../../controls/update';
import { PRESET_NAMES } from '../../../engine/rules';
import { presetSpec } from '../../../engine/rules-spec';
import { parseDailyDate } from '../../../records/calendar';
import { isOver, keyboardSides, LOCAL_RIVALS, playerSide, rivalOf, stageOf } from '../../../records/match';
import { parseNames } from '../../../records/names';
import { parseRelay, type Route } from '../../../records/network/invitation';
import { parseInvitation } from '../../../records/network/invitation-text';
import { parseRival } from '../../../records/new-match';
import { namePreferences } from '../../../records/preferences';
import { hostedOptions, openLobby } from '../rivals/plans';
import { renamePlayers } from '../rivals/players';
import type { GameMode } from '../state/modes';
import { type BattleUpdate, gameMode } from '../state/update';
import { abandonQuestion } from '../words/game';
import { openDuelSetup, openSetup } from './setup';
import { currentOptions, startMatch, startSeed } from './starting';

/** The bar then holds `join`, so that Enter takes the offer. */
export function offerToJoin(state: BattleUpdate, line: string): BattleUpdate {
  const invitation = parseInvitation(line);
  if (!invitation.ok) return refuseWithText(state, invitation.error);
  const offering = withBarText({ ...state, invitation: invitation.value }, 'join');
  return tell(offering, { kind: 'invited', url: invitation.value.url });
}

function startAgainst(state: BattleUpdate, _: unknown, text: string): BattleUpdate {
  const options = currentOptions(state);
  if (text === '') return openDuelSetup(state, { ...options, rival: options.rival ?? 'easy' });
  const rival = fold(text) === 'none' ? accept(undefined) : parseRival(text);
  if (!rival.ok) return refuseWithText(state, rival.error);
  if (rival.value === 'human' && !state.context.hasScreen) return refuseWithReason(state, 'cannot hide seas');
  return startMatch(state, { ...options, rival: rival.value });
}

/** The opponent stays, so that `classic` and `vs hard` can come in either order. */
const RULE_SET_COMMANDS = PRESET_NAMES.map(
  (name, index): Command<BattleUpdate> => ({
    name,
    summary: index === 0 ? `or ${formatList(PRESET_NAMES.slice(1))}` : undefined,
    run(state) {
      const { spec, rival } = currentOptions(state);
      return startMatch(state, { spec: presetSpec(name, spec), rival });
    },
  }),
);

function askForDaily(state: BattleUpdate, _: unknown, text: string): BattleUpdate {
  const date = parseDailyDate(text || undefined, state.context.now);
  if (!date.ok) return refuseWithText(state, date.error);
  const game = gameMode(state);
  return game?.match.daily?.date === date.value
    ? tell(showGame(state, game), { kind: 'sameDaily', date: date.value })
    : goTo(state, { to: 'stored game', query: { kind: 'daily', date: date.value } });
}

/** A second invitation keeps the relay or bind address, so that it never listens on more networks than the first. */
function host(state: BattleUpdate, _: unknown, text: string): BattleUpdate {
  const { url, bind, advertise }: Route = state.link?.credentials.role === 'host' ? state.link.credentials : {};
  const via = text === '' ? accept(url) : parseRelay(text);
  if (!via.ok) return refuseWithText(state, via.error);
  return openDuelSetup(state, hostedOptions(currentOptions(state)), { url: via.value, bind, advertise });
}

function join(state: BattleUpdate, _: unknown, text: string): BattleUpdate {
  const invitation = text === '' ? accept(state.invitation) : parseInvitation(text);
  if (!invitation.ok) return refuseWithText(state, invitation.error);
  const plan = invitation.value && ({ role: 'guest', invitation: invitation.value } as const);
  return openLobby({ ...state, invitation: undefined }, plan);
}

/** At one keyboard, a single name is for whoever has the keyboard. */
function nameCommand(state: BattleUpdate, _: unknown, text: string): BattleUpdate {
  const given = parseNames(text);
  if (!given.ok) return refuseWithText(state, given.error);
  const game = gameMode(state);
  const side =
    game?.kind === 'placement'
      ? game.draft.side
      : game?.kind === 'handover'
        ? game.toPlace[0]
        : game && playerSide(game.match);
  const isForSecond = side === 1 && given.value.length === 1;
  const names = isForSecond ? [state.context.preferences.name, ...given.value] : given.value;
  const atKeyboard = (isForSecond ? [undefined, ...given.value] : names).slice(
    0,
    game && keyboardSides(game.match).length,
  );
  const renamed = renamePlayers(state, atKeyboard);
  return tell(prefer(renamed, namePreferences(names)), { kind: 'named', names });
}

export function canAbandon({ match }: GameMode): boolean {
  return rivalOf(match) === 'network' && !isOver(match);
}

/** The command means only the duel on the screen. Once shots can be fired, the screen asks first. */
function abandon(state: BattleUpdate, _: unknown, __: string, kind: LineKind): BattleUpdate {
  const game = gameMode(state);
  if (!game || state.context.isGameHidden || !canAbandon(game)) return refuseWithReason(state, 'no duel to abandon');
  if (game.kind === 'battle' && kind === 'submit' && stageOf(game.match) !== 'placed')
    return goTo(pushMode(state, game), question(abandonQuestion(game.match), { label: 'abandon', command: 'abandon' }));
  return { ...state, abandoning: game.match.id };
}

/** The battle's commands that work on every screen. */
export const BATTLE_COMMANDS: readonly Command<BattleUpdate>[] = [
  {
    name: 'init',
    summary: 'a new game, same rules',
    aliases: ['new', 'new game', 'restart'],
    run: (state) => startMatch(state, currentOptions(state)),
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
  { name: 'abandon', summary: 'close a network duel', isFinal: true, run: abandon },
  { name: 'name', argument: 'NAME', needsArgument: true, summary: 'your name in duels', run: nameCommand },
  { name: 'daily', summary: "the day's fleet", argument: '[DATE]', run: askForDaily },
  {
    name: 'seed',
    argument: 'TEXT',
    needsArgument: true,
    summary: 'the game that this seed deals',
    run: (state, _, seed) => startSeed(state, seed),
  },
];
