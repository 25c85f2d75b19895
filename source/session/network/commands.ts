import { isDuel } from '../../engine/turns';
import { isOver } from '../../records/match';
import { isNetworked } from '../../records/network/steps';
import type { Command } from '../controls';
import { currentOptions, startMatch } from '../games';
import { afterMove } from '../modes/battle/shots';
import { tell } from '../stack';
import type { Battle, GameMode } from '../state';
import { type Duel, duelOf, ownStep, withLink } from './duel';
import { hasEnded, mayClaim } from './link';

function offeredIf(isOffered: (duel: Duel) => boolean): Command<GameMode>['unless'] {
  return (_, state) => {
    const duel = duelOf(state);
    return duel && isOffered(duel) ? undefined : 'not now';
  };
}

/** For both of a network duel's modes. */
export const LINK_COMMANDS: readonly Command<GameMode>[] = [
  {
    name: 'addresses',
    summary: 'the invitation, and other addresses',
    aliases: ['invitation'],
    unless: offeredIf(({ link }) => link.addresses.length > 0),
    run: (state) => (state.link ? tell(state, { kind: 'addresses', link: state.link }) : state),
  },
  {
    name: 'reconnect',
    summary: 'try the link again',
    unless: offeredIf(({ link }) => link.status === 'stopped'),
    run: (state, { match }) => ({ ...state, request: { kind: 'resume', id: match.id } }),
  },
];

export const CLAIM: Command<Battle> = {
  name: 'claim',
  summary: 'win by forfeit, unverified',
  isFinal: true,
  unless(_, state) {
    const duel = duelOf(state);
    if (!duel || isOver(duel.match)) return 'not now';
    return mayClaim(duel.link, duel.match.network) ? undefined : 'too soon to claim';
  },
  run(state, battle) {
    if (!isNetworked(battle.match)) return state;
    const claimed = afterMove(state, battle, ownStep(battle.match, { me: 'claim' }, state.now.time));
    return withLink(claimed, { status: 'left' });
  },
};

export const REMATCH: Command<Battle> = {
  name: 'rematch',
  summary: 'another duel with this rival',
  unless({ match }, { link }) {
    if (!match.network) return isDuel(match) && isOver(match) ? undefined : 'not now';
    return isOver(match) && (!link || hasEnded(link)) ? 'rival has left' : undefined;
  },
  run(state) {
    const { link } = state;
    if (!link) return startMatch(state, currentOptions(state));
    return tell(withLink(state, { rematch: { ...link.rematch, mine: true } }), { kind: 'rematchAsked' });
  },
};
