import type { Cell } from '../../../engine/cell';
import { applyMove } from '../../../engine/turns';
import { type Match, playerSide, withMoveTime } from '../../../records/match';
import { AT_THIS_MACHINE, type RivalStatus } from '../network/status';
import type { GameMode } from '../state/modes';
import type { BattleTask, BattleUpdate } from '../state/update';

/** All that a game asks of whoever holds the other seat: the keyboard, the computer or a peer. */
export type Rival = {
  /** Whether the player may have the coach's help against them. */
  readonly allowsCoach: boolean;
  status(state: BattleUpdate): RivalStatus;
  /** The match once the player has placed their fleet, fired or resigned. */
  commitFleet(match: Match, time: string): Match;
  applyMove(match: Match, cells: readonly Cell[], time: string): Match;
  resign(match: Match, time: string): Match;
  /** Runs once the player's move or resignation is in the state. */
  afterPlayersMove(state: BattleUpdate): BattleUpdate;
  /** The work that brings the rival's moves. `fire` plays one. */
  tasks(game: GameMode, state: BattleUpdate, fire: (cells: readonly Cell[]) => BattleUpdate): readonly BattleTask[];
};

/** A second person at this keyboard. A solo game needs no more than this either. */
export const KEYBOARD_RIVAL: Rival = {
  allowsCoach: true,
  status: () => AT_THIS_MACHINE,
  commitFleet: (match) => match,
  applyMove: (match, cells, time) => withMoveTime({ ...match, ...applyMove(match, cells) }, time),
  resign: (match, time) => withMoveTime({ ...match, resigned: playerSide(match) }, time),
  afterPlayersMove: (state) => state,
  tasks: () => [],
};
