import { clamp } from '../../common/numbers';
import { fold } from '../../common/text';
import type { Confirmation } from '../../controls/confirmation';
import { QUIT_KEY, stepOf } from '../../controls/keys';
import { withMode } from '../../controls/update';
import { bottomGame, hasGameEnded } from '../state/open-game';
import type { Session } from '../state/session';
import { closeTopMode, topMode } from '../state/stack';
import type { SessionControls } from './lifting';

export const CONFIRMATION: SessionControls<Confirmation> = {
  keys(mode) {
    const { replies, chosen } = mode;
    return [
      {
        keys: ['left', 'right', 'up', 'down'],
        label: '←→',
        hint: 'choose',
        does(state, press) {
          const { rows, columns } = stepOf(press);
          return withMode(state, { ...mode, chosen: clamp(chosen + rows + columns, 0, replies.length - 1) });
        },
      },
      { keys: ['enter'], label: 'Enter', hint: replies[chosen].label, does: { command: replies[chosen].label } },
      { keys: ['escape'], label: 'Esc', hint: replies[0].label, does: closeTopMode },
      QUIT_KEY,
    ];
  },
  values: { commands: () => ['quit'], words: ({ replies }) => replies.map(({ label }) => label) },
};

/** "yes" is a reply only where there is one thing to do. */
export function replyMeantBy({ replies }: Confirmation, line: string): Confirmation['replies'][number] | undefined {
  const word = fold(line);
  if (word === 'n' || word === 'no') return replies[0];
  if (word === 'y' || word === 'yes') return replies.length === 2 ? replies[1] : undefined;
  return replies.find(({ label, command }) => word === label || word === command);
}

export function withoutStaleQuestion(state: Session): Session {
  const [game, top] = [bottomGame(state), topMode(state)];
  const isStale = game && hasGameEnded(game) && top.kind === 'confirmation' && top.isAboutGame;
  return isStale ? { ...state, modes: state.modes.slice(0, -1) } : state;
}
