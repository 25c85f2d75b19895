import type { Sea } from '../engine/cell';
import { type Lane, parseLane } from '../engine/position';
import type { Command } from './commands';
import { type EventOf, refuseWithText, type Teller, type Topic, tell } from './events';

// Commands for a player with a screen reader. They tell only what the sea shows, so none is assistance.

const TOPICS = [
  ['board', 'print the sea'],
  ['fleet', 'which ships are afloat'],
  ['status', 'where things stand'],
] as const;

type Subject<State extends Teller, Owner> = {
  sea(owner: Owner): Sea;
  event(owner: Owner, topic: Topic, state: State): EventOf<State>;
};

/** `row 5` and `column c`. More words than that were meant as a position. */
function laneCommand<State extends Teller, Owner>(
  subject: Subject<State, Owner>,
  axis: Lane['axis'],
  example: string,
): Command<State, Owner> {
  return {
    name: axis,
    argument: example,
    summary: `read one ${axis} in words`,
    aliases: axis === 'column' ? ['col'] : [],
    spoken: true,
    run(state, owner, text) {
      const lane = parseLane(subject.sea(owner), axis, text);
      return lane.ok ? tell(state, subject.event(owner, lane.value, state)) : refuseWithText(state, lane.error);
    },
  };
}

export function questionsAbout<State extends Teller, Owner>(subject: Subject<State, Owner>): Command<State, Owner>[] {
  const whole = TOPICS.map(
    ([name, summary]): Command<State, Owner> => ({
      name,
      summary,
      spoken: true,
      run: (state, owner) => tell(state, subject.event(owner, name, state)),
    }),
  );
  return [...whole, laneCommand(subject, 'row', 'N'), laneCommand(subject, 'column', 'C')];
}
