import { clamp } from '../../common/numbers';
import { QUIT_KEY, stepOf, UP_AND_DOWN } from '../../controls/keys';
import { withMode } from '../../controls/update';
import type { Help } from '../state/features';
import { closeTopMode } from '../state/stack';
import type { SessionControls } from './lifting';

export const HELP: SessionControls<Help> = {
  stepsAside: true,
  keys: (help) => [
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
    { keys: ['escape', 'enter'], label: 'Esc', hint: 'back', does: closeTopMode },
    QUIT_KEY,
  ],
};
