import type { Step } from '../engine/cell';
import { aimOf, visiblePanel } from '../session/aiming';
import { withoutLastWord } from '../session/bar';
import type { Action } from '../session/reducer';
import { mostHelpScroll } from './help-lines';
import { cellAtPoint } from './layout';
import type { Key, KeyName } from './terminal/keys';
import type { View } from './view';
import { scrollingStep } from './viewport';

const PAGE = 10;
const ALL_THE_WAY = 1_000_000;

const STEPS: Readonly<Partial<Record<KeyName, Step>>> = {
  up: { rows: -1, columns: 0 },
  down: { rows: 1, columns: 0 },
  left: { rows: 0, columns: -1 },
  right: { rows: 0, columns: 1 },
  pageUp: { rows: -PAGE, columns: 0 },
  pageDown: { rows: PAGE, columns: 0 },
  home: { rows: 0, columns: -ALL_THE_WAY },
  end: { rows: 0, columns: ALL_THE_WAY },
};

const ACTIONS: Readonly<Partial<Record<KeyName, Action>>> = {
  tab: { type: 'tab' },
  longPaste: { type: 'longPaste' },
  escape: { type: 'escape' },
  'ctrl+u': { type: 'edit', text: '' },
  'ctrl+p': { type: 'recall', steps: 1 },
  'ctrl+n': { type: 'recall', steps: -1 },
};

/** The command that one character stands for, when it is typed on an empty bar. */
export function shortcutFor(character: string, { state, screen }: View): string | undefined {
  if (state.bar.text !== '') return undefined;
  if (character === '?' && screen !== 'setup') return 'help';
  if (character !== ' ') return undefined;
  return screen === 'placing' ? 'rotate' : screen === 'handover' ? 'ready' : undefined;
}

/** The wheel goes through a panel. A sea scrolls with its cursor, which the wheel leaves alone where all of it shows. */
function wheelStep(direction: number, { state, screen, layout }: View): Step | undefined {
  if (visiblePanel(state)) return { rows: direction, columns: 0 };
  return screen === 'battle' || screen === 'over' ? scrollingStep(layout.ocean, aimOf(state), direction) : undefined;
}

/** For every key but text, Backspace and Enter, which go to the command bar. */
export function actionFor(key: Key, view: View): Action | undefined {
  if (key.name === 'click') {
    const cell = cellAtPoint(view.layout, { columns: key.column, rows: key.row });
    return cell === undefined ? undefined : { type: 'click', cell };
  }
  if (key.name === 'ctrl+w') return { type: 'edit', text: withoutLastWord(view.state.bar.text) };
  const step =
    key.name === 'wheelUp' || key.name === 'wheelDown'
      ? wheelStep(key.name === 'wheelUp' ? -1 : 1, view)
      : STEPS[key.name];
  return step
    ? { type: 'move', step, mostScroll: view.screen === 'help' ? mostHelpScroll(view) : 0 }
    : ACTIONS[key.name];
}
