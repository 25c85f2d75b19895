import { fold } from '../../../common/text';
import type { Controls } from '../../../controls/commands';
import { refuseWithReason } from '../../../controls/events';
import { QUIT_KEY } from '../../../controls/keys';
import { clearMessages, closeMode, goBack, withMode } from '../../../controls/update';
import type { Confirmation } from '../state/modes';
import { type BattleUpdate, type BattleWork, gameMode } from '../state/update';
import { cannotResign, toggleShips } from './battle';
import { resign } from './shots';

const RESIGN = ['resign', 'surrender'];
const NO = ['n', 'no', 'play on'];

export const YES_WORDS: Readonly<Record<Confirmation['about'], string>> = {
  resign: 'give up',
  abandon: 'abandon',
  show: 'show',
};

function reply(asking: BattleUpdate, question: Confirmation, isYes: boolean): BattleUpdate {
  const state = clearMessages(closeMode(asking, question));
  const battle = gameMode(state);
  if (!isYes || battle?.kind !== 'battle') return state;
  if (question.about === 'show') return toggleShips(state, battle);
  if (question.about === 'abandon') return { ...state, abandoning: battle.match.id };
  return cannotResign(battle) ? state : resign(state, battle);
}

/** The question opens on "no", so that a held Enter gives nothing up. */
export const CONFIRMATION: Controls<BattleUpdate, Confirmation, BattleWork> = {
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
      hint: mode.isYesChosen ? YES_WORDS[mode.about] : 'play on',
      does: (state) => reply(state, mode, mode.isYesChosen),
    },
    { keys: ['escape'], label: 'Esc', hint: 'play on', does: goBack },
    QUIT_KEY,
  ],
  submit(state, mode, line) {
    const word = fold(line);
    const isYes = ['y', 'yes', YES_WORDS[mode.about], ...(mode.about === 'resign' ? RESIGN : [])].includes(word);
    return isYes || NO.includes(word) ? reply(state, mode, isYes) : refuseWithReason(state, 'yes or no');
  },
  values: { commands: () => ['quit'], words: () => ['no', 'yes'] },
};
