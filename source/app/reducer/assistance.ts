import { assistsShownIn, noteAssists } from '../../features/battle/controls/saving';
import { gameMode } from '../../features/battle/state/update';
import { notePuzzleHelp } from '../../features/puzzle/controls/saving';
import type { Assist, PublicMatch } from '../../records/match';
import { isOver, keyboardSides } from '../../records/match';
import type { Mode } from '../state/features';
import type { Session } from '../state/session';
import { BATTLE_FEATURE, PUZZLE_FEATURE, runIn } from './features';

// Whatever shows a fleet, or helps to find it, is noted in the game after each action, and so saved before it is shown.

/** A battle has answers to get help with only once its fleets are placed. */
function assistBattle(state: Session, assists: readonly Assist[]): Session {
  const game = gameMode(state);
  if (game?.kind !== 'battle' || assists.length === 0) return state;
  return runIn(BATTLE_FEATURE, state, (battle) => noteAssists(battle, game, assists));
}

/** Before the player's first shot the advisor can tell nothing of their game. */
export function hasAnswersToAdviseOn(match: PublicMatch): boolean {
  return !isOver(match) && keyboardSides(match).some((side) => match.seats[side].shotCount > 0);
}

/** The switch has no default, so a new mode has to say what it gives away. */
function noteAssistanceOf(state: Session, mode: Mode): Session {
  switch (mode.kind) {
    case 'battle':
      return assistBattle(
        state,
        assistsShownIn(
          mode,
          state.events.some(({ kind }) => kind === 'hint'),
        ),
      );
    case 'puzzle':
      return runIn(PUZZLE_FEATURE, state, (puzzle) => notePuzzleHelp(puzzle, mode));
    // The advisor knows nothing of a puzzle's counts.
    case 'advisor': {
      const match = gameMode(state)?.match;
      return match && hasAnswersToAdviseOn(match) ? assistBattle(state, ['odds']) : state;
    }
    // A finished game is stored already, and one from a friend's file is noted as it is opened.
    case 'review':
    case 'retry':
    case 'share':
    case 'stats':
    // The player's own fleet is no secret. A duel of two people is stored before Player 2 sees the seed's.
    case 'placement':
    case 'ownSea':
    // The other modes show no hidden fleet.
    case 'handover':
    case 'naming':
    case 'botReport':
    case 'log':
    case 'confirmation':
    case 'setup':
    case 'lobby':
    case 'menu':
    case 'help':
    case 'preferences':
      return state;
  }
}

export function noteAssistance(state: Session): Session {
  return state.modes.reduce(noteAssistanceOf, state);
}
