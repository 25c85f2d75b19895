import { accept, acceptAll, type Result, refuse } from '../common/result';
import type { Cell } from '../engine/cell';
import type { Deal } from '../engine/deal';
import { fleetName, longestFirst } from '../engine/fleet';
import { shotsOf } from '../engine/game';
import { observationOf } from '../engine/observation';
import { isPlausible } from '../engine/plausibility';
import { parseCell } from '../engine/position';
import type { RulesSpec } from '../engine/rules-spec';
import { applyAnswer, applyMove, moveProblem, newTable, type Side, winnerOf } from '../engine/turns';
import { type Match, rulesOf } from './match';
import { type DuelStep, type Entry, type Exchange, hasBegun, newExchange } from './network/exchange';
import { auditAnswers, commitment, winnerOfToss } from './network/fairness';
import {
  type Message,
  type MessageOf,
  otherRole,
  receivedAnswer,
  type SentAnswer,
  sentAnswer,
  type Terms,
  termsOf,
} from './network/protocol';
import { fleetOf, seatPlayers, withFleet } from './new-match';

// The rules of a network duel. The player's side is 0, and a live game and a stored one take the same steps.

export type NetworkMatch = Match & { readonly network: Exchange };

const OUT_OF_TURN = refuse('It came out of turn.');

export function isNetworked(match: Match): match is NetworkMatch {
  return match.network !== undefined;
}

/** The rival's fleet is empty until it is revealed. The game's id stands in place of a seed. */
export function newNetworkMatch(
  id: string,
  game: string,
  spec: RulesSpec,
  { rules, fleet }: Deal,
  entry: Entry,
): NetworkMatch {
  const network = newExchange(entry, game, rules);
  return {
    id,
    spec,
    seed: game,
    assists: [],
    network,
    ...seatPlayers(rules, [[], fleet], 'network', game),
  };
}

export function withExchange(match: NetworkMatch, change: Partial<Exchange>, ...messages: Message[]): NetworkMatch {
  return { ...match, network: { ...match.network, ...change, sent: [...match.network.sent, ...messages] } };
}

function termsIn(match: NetworkMatch): Terms {
  const { role, offeredShips } = match.network;
  const terms = termsOf(match.seed, rulesOf(match), role);
  return offeredShips ? { ...terms, rules: { ...terms.rules, ships: [...offeredShips] } } : terms;
}

function ownSpans(match: NetworkMatch): string {
  return fleetName(rulesOf(match), longestFirst(fleetOf(match, 0)));
}

function tossIfReady(match: NetworkMatch): NetworkMatch {
  const { stage, commitment, nonce } = match.network;
  return stage === 'placed' && commitment ? withExchange(match, { stage: 'tossing' }, { type: 'coin', nonce }) : match;
}

function commit(match: NetworkMatch): NetworkMatch {
  const { role, salt, nonce } = match.network;
  const fleet = commitment('fleet', termsIn(match), role, salt, ownSpans(match));
  const coin = commitment('coin', termsIn(match), role, nonce);
  return tossIfReady(withExchange(match, { stage: 'placed' }, { type: 'commit', fleet, coin }));
}

function applyCoin(match: NetworkMatch, theirs: string): NetworkMatch {
  const { role, nonce } = match.network;
  if (commitment('coin', termsIn(match), otherRole(role), theirs) !== match.network.commitment?.coin) {
    return withExchange(match, { audit: { kind: 'false coin' } });
  }
  const tossed = winnerOfToss(nonce, theirs) === role ? 0 : 1;
  const table = rulesOf(match).first === 'coin' ? newTable(match.seats, tossed) : {};
  return withExchange({ ...match, ...table }, { stage: 'playing' });
}

function reveal(match: NetworkMatch, ...first: Message[]): NetworkMatch {
  const { stage, salt } = match.network;
  return stage === 'checking'
    ? match
    : withExchange(match, { stage: 'checking' }, ...first, { type: 'reveal', salt, fleet: ownSpans(match) });
}

function revealIfWon(match: NetworkMatch): NetworkMatch {
  return winnerOf(match) === undefined ? match : reveal(match);
}

function readMove(match: NetworkMatch, side: Side, names: readonly string[]): Result<Cell[]> {
  const { stage, aimed } = match.network;
  if (stage !== 'playing' || aimed || match.turn.side !== side) return OUT_OF_TURN;
  const cells = acceptAll(names.map((name) => parseCell(rulesOf(match), name)));
  const problem = cells.ok && moveProblem(match, cells.value);
  return problem ? refuse(problem) : cells;
}

function answerMove(before: NetworkMatch, cells: readonly Cell[]): NetworkMatch {
  const match = { ...before, ...applyMove(before, cells) };
  const shots = shotsOf(match.seats[1], match.seats[1].shotCount - before.seats[1].shotCount);
  const answers = shots.map((shot) => sentAnswer(rulesOf(match), shot));
  return revealIfWon(withExchange(match, {}, { type: 'answer', answers }));
}

/** There is an answer for each cell, or up to the one that ends the game. */
function applyAnswers(
  before: NetworkMatch,
  aimed: readonly Cell[],
  answers: readonly SentAnswer[],
): Result<NetworkMatch> {
  let match = withExchange(before, { aimed: undefined });
  let taken = 0;
  for (; taken < Math.min(aimed.length, answers.length) && winnerOf(match) === undefined; taken++) {
    const answer = receivedAnswer(rulesOf(match), aimed[taken], answers[taken]);
    if (!answer.ok) return answer;
    if (!isPlausible(match.seats[0].sees, answer.value)) {
      return accept(reveal(withExchange(match, { doubted: answer.value }), { type: 'challenge' }));
    }
    match = { ...match, ...applyAnswer(match, answer.value) };
  }
  const isWhole = taken === answers.length && (taken === aimed.length || winnerOf(match) !== undefined);
  return isWhole ? accept(revealIfWon(match)) : refuse('It does not answer each shot once.');
}

/** A resignation outweighs a last shot that crossed it. Where two cross, the host's counts. */
function applyResignation(match: NetworkMatch): NetworkMatch {
  const isOursFirst = match.resigned === 0 && match.network.role === 'host';
  return reveal({ ...match, resigned: isOursFirst ? 0 : 1 });
}

function applyReveal(match: NetworkMatch, { salt, fleet: spans }: MessageOf<'reveal'>): NetworkMatch {
  const { role, doubted } = match.network;
  if (commitment('fleet', termsIn(match), otherRole(role), salt, spans) !== match.network.commitment?.fleet) {
    return withExchange(match, { audit: { kind: 'moved fleet' } });
  }
  const { rules, answers } = match.seats[0].sees;
  const { audit, fleet } = auditAnswers(observationOf(rules, doubted ? [...answers, doubted] : answers), spans);
  return withExchange({ ...withFleet(match, 1, fleet), network: match.network }, { audit });
}

function applyMessage(match: NetworkMatch, message: Message): Result<NetworkMatch> {
  const { stage, aimed, commitment, isShotDropped, steps } = match.network;
  switch (message.type) {
    case 'terms':
      return OUT_OF_TURN;
    case 'commit':
      return commitment ? OUT_OF_TURN : accept(tossIfReady(withExchange(match, { commitment: message })));
    case 'coin':
      return stage === 'tossing' ? accept(applyCoin(match, message.nonce)) : OUT_OF_TURN;
    case 'shot': {
      if (stage === 'checking' && !isShotDropped) return accept(withExchange(match, { isShotDropped: true }));
      const cells = readMove(match, 1, message.cells);
      return cells.ok ? accept(answerMove(match, cells.value)) : cells;
    }
    case 'answer':
      return aimed ? applyAnswers(match, aimed, message.answers) : OUT_OF_TURN;
    // Our answers are true, so to challenge them is to give up.
    case 'challenge':
    case 'resign': {
      const hasGivenUp = steps.some((step) => 'rival' in step && ['resign', 'challenge'].includes(step.rival.type));
      return (stage === 'playing' || stage === 'checking') && !hasGivenUp
        ? accept(applyResignation(match))
        : OUT_OF_TURN;
    }
    case 'reveal':
      return stage === 'checking' ? accept(applyReveal(match, message)) : OUT_OF_TURN;
  }
}

function applyOwnStep(match: NetworkMatch, step: Exclude<DuelStep, { rival: Message }>): Result<NetworkMatch> {
  const { stage } = match.network;
  switch (step.me) {
    case 'place':
      return stage === 'placing' ? accept(commit(match)) : OUT_OF_TURN;
    case 'shoot': {
      const cells = readMove(match, 0, step.cells);
      return cells.ok
        ? accept(withExchange(match, { aimed: cells.value }, { type: 'shot', cells: step.cells }))
        : cells;
    }
    case 'resign':
      return stage === 'playing' ? accept(reveal({ ...match, resigned: 0 }, { type: 'resign' })) : OUT_OF_TURN;
    case 'claim':
    case 'concede': {
      const audit = { kind: step.me === 'claim' ? 'forfeit' : 'conceded' } as const;
      return hasBegun(match.network) ? accept(withExchange(match, { audit })) : OUT_OF_TURN;
    }
  }
}

/** The duel after one more step, with the messages that it calls for, or why the step is against the rules. */
export function applyStep(match: NetworkMatch, step: DuelStep): Result<NetworkMatch> {
  const { audit, steps, received } = match.network;
  if (audit) return OUT_OF_TURN;
  const next = 'rival' in step ? applyMessage(match, step.rival) : applyOwnStep(match, step);
  return next.ok
    ? accept(withExchange(next.value, { steps: [...steps, step], received: received + Number('rival' in step) }))
    : next;
}
