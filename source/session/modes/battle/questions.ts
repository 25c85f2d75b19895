import { type Lane, parseLane } from '../../../engine/position';
import { rulesOf, seen } from '../../../records/match';
import type { Command } from '../../controls';
import { refused, tell } from '../../stack';
import type { Battle, Session } from '../../state';

function describe(state: Session, { match }: Battle, topic: 'board' | 'fleet' | 'status' | Lane): Session {
  return tell(state, { kind: 'described', match: seen(match), topic });
}

/** `row 5` and `column c`. More words than that were meant as a position. */
function laneCommand(axis: Lane['axis'], example: string): Command<Battle> {
  return {
    name: axis,
    argument: example,
    summary: `read one ${axis} in words`,
    aliases: axis === 'column' ? ['col'] : [],
    spoken: true,
    run(state, battle, text) {
      const rules = rulesOf(battle.match);
      const lane = parseLane(rules, axis, text);
      return lane.ok ? describe(state, battle, lane.value) : refused(state, lane.error);
    },
  };
}

/** For a player who hears the game. They tell only what the sea shows, so none is assistance. */
export const QUESTIONS: readonly Command<Battle>[] = [
  { name: 'board', summary: 'print the sea', spoken: true, run: (state, battle) => describe(state, battle, 'board') },
  {
    name: 'fleet',
    summary: 'which ships are afloat',
    spoken: true,
    run: (state, battle) => describe(state, battle, 'fleet'),
  },
  {
    name: 'status',
    summary: 'shots, hits and open hits',
    spoken: true,
    run: (state, battle) => describe(state, battle, 'status'),
  },
  laneCommand('row', 'N'),
  laneCommand('column', 'C'),
];
