import { clamp } from '../../common/numbers';
import type { Controls } from '../input/controls';
import { QUIT_KEY, stepOf, UP_AND_DOWN } from '../input/controls';
import type { Help } from '../state';
import { backKey } from './navigation';
import { withMode } from './stack';

export const HELP: Controls<Help> = {
  stepsAside: true,
  keys: (help, state) => [
    {
      keys: ['right', 'left', 'tab'],
      label: help.showsAll ? '←' : '→',
      hint: help.showsAll ? 'this screen' : 'all commands',
      does: (now) => withMode(now, { ...help, scroll: 0, showsAll: !help.showsAll }),
    },
    {
      keys: UP_AND_DOWN,
      label: '↑↓',
      hint: 'scroll',
      does(now, { mostScroll = 0, ...press }) {
        const scroll = clamp(Math.min(help.scroll, mostScroll) + stepOf(press).rows, 0, mostScroll);
        return withMode(now, { ...help, scroll });
      },
    },
    { ...backKey(state), keys: ['escape', 'enter'] },
    QUIT_KEY,
  ],
};
