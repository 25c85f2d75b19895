import { QUIT_KEY, scrollKey } from '../../controls/keys';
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
    scrollKey(help.scroll, (now, scroll) => withMode(now, { ...help, scroll })),
    { keys: ['escape', 'enter'], label: 'Esc', hint: 'back', does: closeTopMode },
    QUIT_KEY,
  ],
};
