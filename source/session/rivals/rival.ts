import type { Cell } from '../../engine/cell';
import { takeMove } from '../../engine/turns';
import type { Match } from '../../records/match';
import { played, playerSide } from '../../records/match';
import type { Command } from '../input/controls';
import type { GameMode, Session } from '../state';
import type { Task } from '../tasks/task';
import type { RivalStatus } from './status';
import { AT_THIS_MACHINE } from './status';

/** All that a game asks of whoever holds the other seat: the keyboard, the computer or a peer. */
export type Rival = {
  /** Whether the player may have the coach's help against them. */
  readonly allowsCoach: boolean;
  readonly commands: readonly Command<GameMode>[];
  status(state: Session): RivalStatus;
  /** The match once the player has placed their fleet, fired or resigned. */
  takeFleet(match: Match, time: string): Match;
  takeMove(match: Match, cells: readonly Cell[], time: string): Match;
  resign(match: Match, time: string): Match;
  /** Runs once the player's move or resignation is in the state. */
  afterPlayersMove(state: Session): Session;
  /** The work that brings the rival's moves. `fire` plays one. */
  tasks(game: GameMode, state: Session, fire: (cells: readonly Cell[]) => Session): readonly Task[];
};

/** A second person at this keyboard. A solo game needs no more than this either. */
export const KEYBOARD_RIVAL: Rival = {
  allowsCoach: true,
  commands: [],
  status: () => AT_THIS_MACHINE,
  takeFleet: (match) => match,
  takeMove: (match, cells, time) => played({ ...match, ...takeMove(match, cells) }, time),
  resign: (match, time) => played({ ...match, resigned: playerSide(match) }, time),
  afterPlayersMove: (state) => state,
  tasks: () => [],
};
