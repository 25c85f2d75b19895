import type { Result } from '../../../common/result';
import { fold } from '../../../common/text';
import type { Controls } from '../../../controls/commands';
import { type CommonEvent, refuseWithReason, refuseWithText, tell } from '../../../controls/events';
import { type Binding, backKey, HELP_KEY, QUIT_KEY } from '../../../controls/keys';
import { pause } from '../../../controls/task';
import {
  clearHistory,
  clearMessages,
  closeMode,
  exitWith,
  type Failure,
  goBack,
  withMode,
} from '../../../controls/update';
import type { Deal } from '../../../engine/deal';
import { parseFleetUnder } from '../../../engine/fleet';
import { type Rules, rulesKey } from '../../../engine/rules';
import { smallestRules, specOf } from '../../../engine/rules-spec';
import { isNetworked, newNetworkMatch, withExchange } from '../../../records/duel-steps';
import { type Match, withMoveTime } from '../../../records/match';
import type { Credentials, Invitation } from '../../../records/network/invitation';
import { parseInvitation } from '../../../records/network/invitation-text';
import { rulesOfTerms, type Terms } from '../../../records/network/protocol';
import { faultOf, type Link, type LinkEvent, newLink, type Secrets } from '../network/link';
import type { LinkProblem } from '../network/status';
import { tellName, withIntroduction } from '../rivals/chat';
import { tellLink } from '../rivals/duel';
import { openLobby } from '../rivals/plans';
import { withOwnNames, withPlayers } from '../rivals/players';
import type { BattleEvent } from '../state/events';
import type { Lobby, Plan } from '../state/modes';
import { type BattleTask, type BattleUpdate, type BattleWork, gameMode, task } from '../state/update';
import { askForName } from './naming';
import { enterBattle, leaveGameFor, placeAgreedFleet, resumeMatch } from './starting';

// From `host` or `join` to a stored game. A host deals and then listens; a guest connects, and deals to the terms.

/** For all the steps together. Each has a shorter limit of its own. */
const MILLISECONDS_TO_CONNECT = 30_000;
/** Enough attempts to outlast the back-off of a host who is reconnecting to their relay. */
const MOST_MISSES = 4;

/** A guest keeps the last game's key until the rematch is stored or has failed, so that `resume` can find the host. */
function withoutOldKey(state: BattleUpdate, { asked }: Lobby): BattleUpdate {
  const match = gameMode(state)?.match;
  return asked === 'as a rematch' && match?.network?.credentials ? { ...state, spentKey: match.id } : state;
}

/** A lobby that the command line asked for ends the run. */
function fail(
  state: BattleUpdate,
  lobby: Lobby,
  event: BattleEvent | CommonEvent,
  status: Failure<unknown>['status'] = 'failed',
): BattleUpdate {
  if (lobby.asked === 'by flag') return exitWith(state, { status, event });
  const asksAgain = lobby.asked !== 'as a rematch' && lobby.plan?.role === 'guest';
  const left = asksAgain
    ? openLobby(state, undefined, lobby.asked, lobby.layout)
    : closeMode(withoutOldKey(state, lobby), lobby);
  return tell(clearMessages(left), event);
}

function failToLink(state: BattleUpdate, lobby: Lobby, link: Link, problem: LinkProblem): BattleUpdate {
  return fail(state, lobby, { kind: 'noLink', fault: faultOf(link, problem) });
}

function startConnecting(state: BattleUpdate, lobby: Lobby, credentials: Credentials): BattleUpdate {
  const origin = lobby.asked === 'as a rematch' ? 'rematch' : 'new';
  return withMode(state, {
    ...lobby,
    link: newLink(lobby.secrets?.game ?? '', credentials, origin, state.context.now.time),
  });
}

function enter(
  state: BattleUpdate,
  lobby: Lobby,
  link: Link,
  dealt: Deal,
  { isPlaced }: { isPlaced: boolean },
): BattleUpdate {
  const { plan, secrets, terms } = lobby;
  if (!plan || !secrets) return state;
  const spec = plan.role === 'host' ? plan.spec : specOf(dealt.rules);
  const match = newNetworkMatch(state.context.nextId, terms?.game ?? secrets.game, spec, dealt, {
    ...secrets,
    offeredShips: terms?.offeredShips,
    role: plan.role,
  });
  const named = withPlayers(withOwnNames(state, match), [undefined, link.rivalsName]);
  const stored = withMoveTime(withExchange(named, { credentials: link.credentials }), state.context.now.time);
  const begun = { ...leaveGameFor(withoutOldKey(state, lobby), stored), link };
  const placing = tellName(tellLink(placeAgreedFleet(begun, stored)));
  return isPlaced ? enterBattle(placing, stored) : askForName(placing, 0);
}

function applySecrets(state: BattleUpdate, before: Lobby, plan: Plan, secrets: Secrets): BattleUpdate {
  const lobby = { ...before, secrets };
  if (plan.role === 'guest')
    return startConnecting(state, lobby, { role: 'guest', seat: secrets.seat, ...plan.invitation });
  return plan.own
    ? applyOwnFleet(state, lobby, { rules: smallestRules(plan.spec), fleet: plan.own })
    : withMode(state, lobby);
}

function applyOwnFleet(state: BattleUpdate, lobby: Lobby, dealt: Deal): BattleUpdate {
  const { plan, link, secrets } = lobby;
  if (plan?.role !== 'host') return link ? enter(state, lobby, link, dealt, { isPlaced: false }) : state;
  return startConnecting(
    state,
    { ...lobby, dealt },
    { role: 'host', code: plan.code ?? secrets?.code ?? '', ...plan.route },
  );
}

/** The rules of a rematch that differ from the last game's, until the guest has agreed to them. */
export function newRulesIn({ plan, terms }: Lobby): Rules | undefined {
  const before = plan?.role === 'guest' ? plan.agreed : undefined;
  const keyOf = (rules: Rules): string => `${rulesKey(rules)} ${rules.turns} ${rules.first}`;
  return before && terms && keyOf(before) !== keyOf(terms.rules) ? terms.rules : undefined;
}

function answerOnRules(state: BattleUpdate, lobby: Lobby, line: string): BattleUpdate {
  if (/^n(o)?$/.test(fold(line))) return goBack(state);
  if (!/^y(es)?$/.test(fold(line)) || lobby.plan?.role !== 'guest') return refuseWithReason(state, 'agree or not');
  return withMode(state, { ...lobby, plan: { ...lobby.plan, agreed: undefined } });
}

function applyTerms(state: BattleUpdate, lobby: Lobby, link: Link, terms: Terms): BattleUpdate {
  const rules = rulesOfTerms(terms);
  if (!rules.ok) return failToLink(state, lobby, link, { kind: 'bad terms', detail: rules.error });
  const { ships } = terms.rules;
  const offeredShips = ships.join() === rules.value.lengths.join() ? undefined : ships;
  const agreed = { ...lobby, terms: { game: terms.game, rules: rules.value, offeredShips } };
  if (newRulesIn(agreed)) return tell(withMode(state, agreed), { kind: 'newRules', rules: rules.value });
  const { layout } = lobby;
  if (layout === undefined) return withMode(state, agreed);
  const fleet = parseFleetUnder(rules.value, layout);
  if (fleet.ok) return enter(state, agreed, link, { rules: rules.value, fleet: fleet.value }, { isPlaced: true });
  return fail(state, lobby, { kind: 'badLayout', rules: rules.value, cause: fleet.error }, 'badArguments');
}

function applyProblem(state: BattleUpdate, lobby: Lobby, link: Link, problem: LinkProblem): BattleUpdate {
  const misses = lobby.misses + 1;
  // After a rematch is agreed, the host may still be in the old game.
  const transientProblems =
    lobby.asked === 'as a rematch'
      ? ['absent', 'unreachable', 'no answer', 'taken']
      : misses < MOST_MISSES
        ? ['absent', 'unreachable']
        : [];
  return transientProblems.includes(problem.kind)
    ? withMode(state, { ...lobby, misses, link: { ...link, problem } })
    : failToLink(state, lobby, link, problem);
}

export function applyLobbyEvent(state: BattleUpdate, lobby: Lobby, link: Link, event: LinkEvent): BattleUpdate {
  const { plan, dealt } = lobby;
  switch (event.kind) {
    case 'listening': {
      const credentials = { ...link.credentials, port: event.port };
      const open = { ...link, credentials, addresses: event.addresses, status: 'down', problem: undefined } as const;
      return dealt && plan?.role === 'host'
        ? enter(state, lobby, open, dealt, { isPlaced: plan.own !== undefined })
        : state;
    }
    case 'up':
    case 'down':
    case 'left':
      return withMode(state, { ...lobby, link: { ...link, status: event.kind } });
    case 'introduced':
      return withMode(state, { ...lobby, link: withIntroduction(link, event) });
    case 'status':
    case 'chat':
    case 'claimed':
      return state;
    case 'message':
      if (event.message.type === 'terms') return lobby.terms ? state : applyTerms(state, lobby, link, event.message);
      return failToLink(state, lobby, link, { kind: 'bad terms', detail: 'They did not come first.' });
    case 'violation':
      return failToLink(state, lobby, link, { kind: 'bad terms', detail: event.cause });
    case 'problem':
      return applyProblem(state, lobby, link, event.problem);
  }
}

/** A guest who has been here before takes their seat again, at the address that this invitation gives. */
function seatTask(state: BattleUpdate, lobby: Lobby, { code, url }: Invitation): BattleTask {
  const failed = (): BattleUpdate => withMode(state, { ...lobby, isNewHere: true });
  const done = (match: Match | undefined): BattleUpdate => {
    if (!match || !isNetworked(match) || !match.network.credentials) return failed();
    return resumeMatch(state, withExchange(match, { credentials: { ...match.network.credentials, url } }));
  };
  return task('seat', 'blocking', { kind: 'findMatch', query: { kind: 'seat', code } }, { done, failed });
}

function tasks(lobby: Lobby, state: BattleUpdate): BattleTask[] {
  const { plan, secrets, link, terms, dealt, asked } = lobby;
  if (!plan || newRulesIn(lobby)) return [];
  if (plan.role === 'guest' && asked !== 'as a rematch' && !lobby.isNewHere)
    return [seatTask(state, lobby, plan.invitation)];
  const failed = (): BattleUpdate => closeMode(state, lobby);
  if (!secrets)
    return [
      task('', 'blocking', { kind: 'secrets' }, { done: (drawn) => applySecrets(state, lobby, plan, drawn), failed }),
    ];
  const spec = plan.role === 'host' ? plan.spec : terms && specOf(terms.rules);
  if (spec && !dealt) {
    const done = (result: Result<Deal>): BattleUpdate => {
      if (result.ok) return applyOwnFleet(state, lobby, result.value);
      return link
        ? failToLink(state, lobby, link, { kind: 'bad terms', detail: result.error })
        : fail(state, lobby, { kind: 'refused', error: result.error }, 'badArguments');
    };
    return [task(secrets.game, 'awaited', { kind: 'ownFleet', spec, seed: secrets.salt }, { done, failed })];
  }
  if (!link) return [];
  const silence = link.problem ?? { kind: 'no answer' };
  return [pause(link.key, 'timer', MILLISECONDS_TO_CONNECT, () => failToLink(state, lobby, link, silence))];
}

function submit(state: BattleUpdate, lobby: Lobby, line: string): BattleUpdate {
  if (newRulesIn(lobby)) return answerOnRules(state, lobby, line);
  if (lobby.plan) return refuseWithReason(state, 'connecting');
  const alone = parseInvitation(line);
  const joined = parseInvitation(`${lobby.lastLine ?? ''} ${line}`);
  const invitation = alone.ok || !joined.ok ? alone : joined;
  if (!invitation.ok)
    return lobby.asked === 'by flag'
      ? fail(state, lobby, { kind: 'refused', error: invitation.error }, 'badArguments')
      : refuseWithText(withMode(state, { ...lobby, lastLine: line }), invitation.error);
  // The bar would keep the code for Ctrl+P.
  return withMode(clearHistory(state), { ...lobby, plan: { role: 'guest', invitation: invitation.value } });
}

export const LOBBY: Controls<BattleUpdate, Lobby, BattleWork> = {
  keys(lobby, state) {
    const agree: Binding<BattleUpdate> = {
      keys: [' '],
      label: 'Space',
      hint: 'agree',
      isEssential: true,
      does: (now) => answerOnRules(now, lobby, 'yes'),
    };
    return [...(newRulesIn(lobby) ? [agree] : []), { ...backKey(state), hint: 'cancel' }, HELP_KEY, QUIT_KEY];
  },
  submit,
  answer: (state, lobby, line) =>
    line !== '' ? submit(state, lobby, line) : !state.context.isAlone ? goBack(state) : state,
  values: { commands: () => ['help', 'quit'], words: () => [] },
  tasks,
};
