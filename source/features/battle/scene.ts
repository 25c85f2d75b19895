import { sameShip } from '../../engine/ship';
import { isDuel } from '../../engine/turns';
import { isOver, type Match, redact } from '../../records/match';
import { fleetOf } from '../../records/new-match';
import { dailyStatus } from '../../records/statistics/dailies';
import { newRulesIn } from './controls/lobby';
import { nextSteps } from './controls/result';
import type { RivalStatus } from './network/status';
import { redactDraft } from './placement/draft';
import { rivalIn } from './rivals/rivals';
import type { Battle, BattleMode, Lobby } from './state/modes';
import type { Namer, SeenBattle, SeenBattleMode, SeenLobby } from './state/seen';
import { type BattleUpdate, gameMode } from './state/update';

export function redactLobby(lobby: Lobby): SeenLobby {
  const { plan, asked, link } = lobby;
  const purpose = asked === 'as a rematch' ? 'rematch' : plan?.role === 'host' ? 'host' : 'join';
  return { kind: 'lobby', purpose, isAsking: !plan, url: link?.credentials.url, newRules: newRulesIn(lobby) };
}

export function rivalStatusOf(state: BattleUpdate): RivalStatus | undefined {
  const match = gameMode(state)?.match;
  return match && isDuel(match) ? rivalIn(match).status(state) : undefined;
}

function isFleetKnown(match: Match): boolean {
  return (match.learnedFleets ?? []).some((learned) => {
    const own = fleetOf(match, 0);
    return 2 * own.filter((ship) => learned.some((other) => sameShip(ship, other))).length > own.length;
  });
}

function redactBattle(battle: Battle, state: BattleUpdate, named: Namer): SeenBattle {
  const { match, shipsShown } = battle;
  return {
    rival: rivalStatusOf(state),
    chat: state.chat ?? [],
    wasRemembered: isOver(match) && isFleetKnown(match),
    nextSteps: isOver(match) ? nextSteps(match, state) : [],
    daily: match.daily && isOver(match) ? dailyStatus(state.dailies ?? [], state.context.now) : undefined,
    ...battle,
    match: named(redact(match, shipsShown ? 'all' : 'usual')),
  };
}

/** The switch has no default, so a new mode reaches no screen until its case says what to hide. */
export function redactBattleMode(mode: BattleMode, state: BattleUpdate, named: Namer): SeenBattleMode {
  const game = gameMode(state);
  switch (mode.kind) {
    case 'battle':
      return redactBattle(mode, state, named);
    case 'placement':
      return {
        ...mode,
        match: named(redact(mode.match, 'none')),
        draft: redactDraft(mode.draft),
        rival: rivalStatusOf(state),
      };
    case 'handover':
      return { ...mode, match: named(redact(mode.match, 'none')) };
    case 'lobby':
      return redactLobby(mode);
    case 'ownSea':
      return { ...mode, game: game && named(redact(game.match, mode.isCovered ? 'none' : 'own')) };
    case 'log':
      return { ...mode, battle: game?.kind === 'battle' ? redactBattle(game, state, named) : undefined };
    case 'naming':
    case 'botReport':
    case 'setup':
      return mode;
  }
}
