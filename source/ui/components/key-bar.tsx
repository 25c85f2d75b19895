import type { ReactElement } from 'react';
import type { InputAction, KeyEntry, KeyName } from '../../controls/keys';
import { blank, clickable, firstThatFits, joinLines, type Line, span } from '../layout/line';
import type { ChromePlan } from '../layout/plan';
import { useView } from './context';
import { Row } from './rows';

const LABEL_KEYS: ReadonlyMap<string, readonly (readonly [string, KeyName?])[]> = new Map([
  ['arrows', [['arrows']]],
  [
    '↑↓',
    [
      ['↑', 'up'],
      ['↓', 'down'],
    ],
  ],
  [
    '←→',
    [
      ['←', 'left'],
      ['→', 'right'],
    ],
  ],
]);

/** A label that is one key is a button, and so is each arrow of a pair. */
function hintLine({ keys: [key], label, hint }: KeyEntry): Line {
  const press = (name: KeyName | undefined): InputAction | undefined => name && { type: 'press', key: name };
  const parts = LABEL_KEYS.get(label);
  if (!parts) return clickable([span(label, 'accent'), span(` ${hint}`, 'muted')], press(key));
  return [...parts.map(([text, name]) => span(text, 'accent', press(name))), span(` ${hint}`, 'muted')];
}

/** A narrow window loses the last hints, but keeps Esc, which closes the screen. */
export function KeyBar({ plan, keys }: { plan: ChromePlan; keys?: readonly KeyEntry[] }): ReactElement {
  const { scene } = useView();
  const hints = (keys ?? scene.keys).filter(({ hint }) => hint);
  const gap = blank(plan.boxedBar ? 3 : 2);
  const lines = hints.map((_, cut) => {
    const kept = hints.filter((entry, index) => index < hints.length - cut || entry.keys.includes('escape'));
    return joinLines(kept.map(hintLine), gap);
  });
  return <Row line={firstThatFits(lines, plan.width)} />;
}
