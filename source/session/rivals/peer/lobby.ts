import type { Result } from '../../../common/result';
import { fold } from '../../../common/text';
import type { Deal } from '../../../engine/deal';
import { parseFleetUnder } from '../../../engine/fleet';
import { type Rules, rulesKey } from '../../../engine/rules';
import { smallestRules, specOf } from '../../../engine/rules-spec';
import { isNetworked, newNetworkMatch, withExchange } from '../../../records/duel-steps';
import { played } from '../../../records/match';
import type { Credentials, Invitation } from '../../../records/network/invitation';
import { parseInvitation } from '../../../records/network/invitation-text';
import { rulesOfTerms, type Terms } from '../../../records/network/protocol';
import type { GameEvent } from '../../events';
import { enterBattle, leaveGameFor, nextId, placeAgreedFleet, resumeMatch } from '../../games/starting';
import { EMPTY_BAR } from '../../input/bar';
import { type Binding, type Controls, HELP_KEY, QUIT_KEY } from '../../input/controls';
import { abandoned, backKey, closed } from '../../modes/navigation';
import { withMode } from '../../modes/stack';
import { clearMessages, declined, refused, tell } from '../../outbox';
import type { Failure, Lobby, Plan, Session } from '../../state';
import { pause, type Task, task } from '../../tasks/task';
import { matchIn, type Opened, type Secrets } from '../../tasks/work';
import type { LinkProblem } from '../status';
import { introduced, tellName } from './chat';
import { tellLink, withNewLink } from './duel';
import { faultOf, type Link, type LinkEvent, newLink } from './link';
import { openLobby } from './plans';

// From `host` or `join` to a stored game. A host deals and then listens; a guest connects, and deals to the terms.

/** For all the steps together. Each has a shorter limit of its own. */
const MILLISECONDS_TO_CONNECT = 30_000;
/** Enough attempts to outlast the back-off of a host who is reconnecting to their relay. */
const MOST_MISSES = 4;

/** A lobby that the command line asked for ends the run. */
function fail(state: Session, lobby: Lobby, event: GameEvent, status: Failure['status'] = 'failed'): Session {
  if (lobby.asked === 'by flag') return { ...state, failure: { status, event }, quitting: true };
  const asksAgain = lobby.asked !== 'as a rematch' && lobby.plan?.role === 'guest';
  const left = asksAgain ? openLobby(state, undefined, lobby.asked, lobby.layout) : abandoned(state, lobby);
  return tell(clearMessages(left), event);
}

function failToLink(state: Session, lobby: Lobby, link: Link, problem: LinkProblem): Session {
  return fail(state, lobby, { kind: 'noLink', fault: faultOf(link, problem) });
}

function connecting(state: Session, lobby: Lobby, credentials: Credentials): Session {
  const origin = lobby.asked === 'as a rematch' ? 'rematch' : 'new';
  return withMode(state, { ...lobby, link: newLink(lobby.secrets?.game ?? '', credentials, origin, state.now.time) });
}

function enter(state: Session, lobby: Lobby, link: Link, dealt: Deal, isPlaced: boolean): Session {
  const { plan, secrets, terms } = lobby;
  if (!plan || !secrets) return state;
  const spec = plan.role === 'host' ? plan.spec : specOf(dealt.rules);
  const match = newNetworkMatch(nextId(state), terms?.game ?? secrets.game, spec, dealt, {
    ...secrets,
    offeredShips: terms?.offeredShips,
    role: plan.role,
  });
  const stored = played(withExchange(match, { credentials: link.credentials }), state.now.time);
  const begun = { ...withNewLink(leaveGameFor(state, stored), link), gamesBegun: state.gamesBegun + 1 };
  const placing = tellName(tellLink(placeAgreedFleet(begun, stored)));
  return isPlaced ? enterBattle(placing, stored) : placing;
}

function takeSecrets(state: Session, before: Lobby, plan: Plan, secrets: Secrets): Session {
  const lobby = { ...before, secrets };
  if (plan.role === 'guest') return connecting(state, lobby, { role: 'guest', seat: secrets.seat, ...plan.invitation });
  return plan.own
    ? takeOwnFleet(state, lobby, { rules: smallestRules(plan.spec), fleet: plan.own })
    : withMode(state, lobby);
}

function takeOwnFleet(state: Session, lobby: Lobby, dealt: Deal): Session {
  const { plan, link, secrets } = lobby;
  if (plan?.role !== 'host') return link ? enter(state, lobby, link, dealt, false) : state;
  return connecting(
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

function answerOnRules(state: Session, lobby: Lobby, line: string): Session {
  if (/^n(o)?$/.test(fold(line))) return closed(state);
  if (!/^y(es)?$/.test(fold(line)) || lobby.plan?.role !== 'guest') return declined(state, 'agree or not');
  return withMode(state, { ...lobby, plan: { ...lobby.plan, agreed: undefined } });
}

function takeTerms(state: Session, lobby: Lobby, link: Link, terms: Terms): Session {
  const rules = rulesOfTerms(terms);
  if (!rules.ok) return failToLink(state, lobby, link, { kind: 'bad terms', detail: rules.error });
  const { ships } = terms.rules;
  const offeredShips = ships.join() === rules.value.lengths.join() ? undefined : ships;
  const agreed = { ...lobby, terms: { game: terms.game, rules: rules.value, offeredShips } };
  if (newRulesIn(agreed)) return tell(withMode(state, agreed), { kind: 'newRules', rules: rules.value });
  const { layout } = lobby;
  if (layout === undefined) return withMode(state, agreed);
  const fleet = parseFleetUnder(rules.value, layout);
  if (fleet.ok) return enter(state, agreed, link, { rules: rules.value, fleet: fleet.value }, true);
  return fail(state, lobby, { kind: 'badLayout', rules: rules.value, cause: fleet.error }, 'badArguments');
}

function takeProblem(state: Session, lobby: Lobby, link: Link, problem: LinkProblem): Session {
  const misses = lobby.misses + 1;
  // After a rematch is agreed, the host may still be in the old game.
  const passing =
    lobby.asked === 'as a rematch'
      ? ['absent', 'unreachable', 'no answer', 'taken']
      : misses < MOST_MISSES
        ? ['absent', 'unreachable']
        : [];
  return passing.includes(problem.kind)
    ? withMode(state, { ...lobby, misses, link: { ...link, problem } })
    : failToLink(state, lobby, link, problem);
}

export function takeLobbyEvent(state: Session, lobby: Lobby, link: Link, event: LinkEvent): Session {
  const { plan, dealt } = lobby;
  switch (event.kind) {
    case 'listening': {
      const credentials = { ...link.credentials, port: event.port };
      const open = { ...link, credentials, addresses: event.addresses, status: 'down', problem: undefined } as const;
      return dealt && plan?.role === 'host' ? enter(state, lobby, open, dealt, plan.own !== undefined) : state;
    }
    case 'up':
    case 'down':
    case 'left':
      return withMode(state, { ...lobby, link: { ...link, status: event.kind } });
    case 'introduced':
      return withMode(state, { ...lobby, link: introduced(link, event) });
    case 'status':
    case 'chat':
    case 'claimed':
      return state;
    case 'message':
      if (event.message.type === 'terms') return lobby.terms ? state : takeTerms(state, lobby, link, event.message);
      return failToLink(state, lobby, link, { kind: 'bad terms', detail: 'They did not come first.' });
    case 'violation':
      return failToLink(state, lobby, link, { kind: 'bad terms', detail: event.cause });
    case 'problem':
      return takeProblem(state, lobby, link, event.problem);
  }
}

/** A guest who has been here before takes their seat again, at the address that this invitation gives. */
function seatTask(state: Session, lobby: Lobby, { code, url }: Invitation): Task {
  const failed = (): Session => withMode(state, { ...lobby, isNewHere: true });
  const done = (opened: Opened): Session => {
    const match = matchIn(opened);
    if (!match || !isNetworked(match) || !match.network.credentials) return failed();
    return resumeMatch(state, withExchange(match, { credentials: { ...match.network.credentials, url } }));
  };
  return task('seat', 'blocking', { kind: 'open', query: { kind: 'seat', code } }, { done, failed });
}

function tasks(lobby: Lobby, state: Session): Task[] {
  const { plan, secrets, link, terms, dealt, asked } = lobby;
  if (!plan || newRulesIn(lobby)) return [];
  if (plan.role === 'guest' && asked !== 'as a rematch' && !lobby.isNewHere)
    return [seatTask(state, lobby, plan.invitation)];
  const failed = (): Session => abandoned(state, lobby);
  if (!secrets)
    return [
      task('', 'blocking', { kind: 'secrets' }, { done: (drawn) => takeSecrets(state, lobby, plan, drawn), failed }),
    ];
  const spec = plan.role === 'host' ? plan.spec : terms && specOf(terms.rules);
  if (spec && !dealt) {
    const done = (result: Result<Deal>): Session => {
      if (result.ok) return takeOwnFleet(state, lobby, result.value);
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

function submit(state: Session, lobby: Lobby, line: string): Session {
  if (newRulesIn(lobby)) return answerOnRules(state, lobby, line);
  if (lobby.plan) return declined(state, 'connecting');
  const alone = parseInvitation(line);
  const joined = parseInvitation(`${lobby.lastLine ?? ''} ${line}`);
  const invitation = alone.ok || !joined.ok ? alone : joined;
  if (!invitation.ok)
    return lobby.asked === 'by flag'
      ? fail(state, lobby, { kind: 'refused', error: invitation.error }, 'badArguments')
      : refused(withMode(state, { ...lobby, lastLine: line }), invitation.error);
  // The bar would keep the code for Ctrl+P.
  return withMode({ ...state, bar: EMPTY_BAR }, { ...lobby, plan: { role: 'guest', invitation: invitation.value } });
}

export const LOBBY: Controls<Lobby> = {
  keys(lobby, state) {
    const agree: Binding = {
      keys: [' '],
      label: 'Space',
      hint: 'agree',
      does: (now) => answerOnRules(now, lobby, 'yes'),
    };
    return [...(newRulesIn(lobby) ? [agree] : []), { ...backKey(state), hint: 'cancel' }, HELP_KEY, QUIT_KEY];
  },
  submit,
  answer: (state, lobby, line) =>
    line !== '' ? submit(state, lobby, line) : state.modes.length > 1 ? closed(state) : state,
  values: { commands: () => ['help', 'quit'], words: () => [] },
  tasks,
};
