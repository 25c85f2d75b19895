import { fold } from '../../common/text';
import type { Controls } from '../input/controls';
import { QUIT_KEY } from '../input/controls';
import { declined } from '../outbox';
import type { Resignation, Session } from '../state';
import { cannotResign } from './battle/controls';
import { resign } from './battle/shots';
import { closed } from './navigation';
import { topMode, withMode } from './stack';

const YES = ['y', 'yes', 'resign', 'surrender', 'give up', 'abandon'];
const NO = ['n', 'no', 'play on'];

function reply(asking: Session, isYes: boolean): Session {
  const state = closed(asking);
  const battle = topMode(state);
  const question = topMode(asking);
  if (!isYes || battle.kind !== 'battle' || question.kind !== 'resignation') return state;
  if (question.isAbandoning) return { ...state, request: { kind: 'abandon', id: battle.match.id } };
  return cannotResign(battle) ? state : resign(state, battle);
}

/** The question opens on "no", so that a held Enter gives nothing up. */
export const RESIGNATION: Controls<Resignation> = {
  keys: (mode) => [
    {
      keys: ['left', 'right', 'up', 'down'],
      label: '←→',
      hint: 'choose',
      does: (state, { key }) => withMode(state, { ...mode, isYesChosen: key === 'right' || key === 'down' }),
    },
    {
      keys: ['enter'],
      label: 'Enter',
      hint: mode.isYesChosen ? 'give up' : 'play on',
      does: (state) => reply(state, mode.isYesChosen),
    },
    { keys: ['escape'], label: 'Esc', hint: 'play on', does: closed },
    QUIT_KEY,
  ],
  submit(state, _, line) {
    const word = fold(line);
    return YES.includes(word) || NO.includes(word) ? reply(state, YES.includes(word)) : declined(state, 'yes or no');
  },
  values: { commands: () => ['quit'], words: () => ['no', 'yes'] },
};
