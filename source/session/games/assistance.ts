import { type Assist, assisted } from '../../records/match';
import type { PuzzleAssist } from '../../records/puzzle-game';
import { gameMode, puzzleMode, withMode } from '../modes/stack';
import type { Mode, Session } from '../state';

// Whatever shows a fleet, or helps to find it, is noted in the game after each action, and so saved before it is shown.

/** The assistance to a battle and to a puzzle. */
type Assistance = {
  readonly battle?: readonly (Assist | false)[];
  readonly puzzle?: readonly (PuzzleAssist | false | undefined)[];
};

/** It has no default, so a new mode has to say what it gives away. */
function assistanceIn(mode: Mode, { outbox }: Session): Assistance {
  switch (mode.kind) {
    // `--reveal` and `--layout` are noted when the game begins, and it is the note that shows the ships.
    case 'battle': {
      const isHinted = mode.hintWanted || outbox.some((event) => event.kind === 'hint');
      return { battle: [mode.shipsShown && 'show', isHinted && 'hint', mode.heat && 'heat'] };
    }
    case 'puzzle':
      return { puzzle: [mode.asked, mode.isSolutionShown && 'show'] };
    // It knows nothing of a puzzle's counts.
    case 'advisor':
      return { battle: ['odds'] };
    // These show a finished game, which is stored. One from a friend's file is noted as it is opened.
    case 'review':
    case 'retry':
    case 'share':
    case 'stats':
    // These show the player's own fleet. A duel of two people is stored before Player 2 sees the seed's.
    case 'placement':
    case 'ownSea':
    // These show no sea.
    case 'handover':
    case 'resignation':
    case 'setup':
    case 'lobby':
    case 'menu':
    case 'help':
    case 'preferences':
      return {};
  }
}

export function noteAssistance(state: Session): Session {
  const helps = state.modes.map((mode) => assistanceIn(mode, state));
  const { time } = state.now;
  const [game, puzzle] = [gameMode(state), puzzleMode(state)];
  // Before the battle there are no answers to get help with.
  if (game?.kind === 'battle') {
    const assists = helps.flatMap(({ battle = [] }) => battle.flatMap((assist) => assist || []));
    const match = assists.reduce((now, assist) => assisted(now, assist, time), game.match);
    return match === game.match ? state : withMode(state, { ...game, match });
  }
  if (!puzzle || puzzle.isSolved) return state;
  const known = puzzle.game.assists;
  const assists = [
    ...new Set([...known, ...helps.flatMap((help) => help.puzzle ?? []).flatMap((assist) => assist || [])]),
  ];
  if (assists.length === new Set(known).size) return state;
  return withMode(state, {
    ...puzzle,
    game: { ...puzzle.game, assists, times: { ...puzzle.game.times, played: time } },
  });
}
