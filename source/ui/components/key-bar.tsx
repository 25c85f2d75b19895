import type { ReactElement } from 'react';
import type { InputAction, KeyEntry, KeyName } from '../../controls/keys';
import type { ChromePlan } from '../layout/chrome';
import { blank, clickable, clip, joinLines, type Line, span, widthOf } from '../layout/line';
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
  if (!parts) return clickable([span(label, 'accent'), span(hint ? ` ${hint}` : '', 'muted')], press(key));
  return [...parts.map(([text, name]) => span(text, 'accent', press(name))), span(` ${hint}`, 'muted')];
}

function isKept({ keys, isEssential }: KeyEntry): boolean {
  return isEssential ?? keys.some((key) => key === 'enter' || key === 'escape' || key === '?');
}

/** From the fullest to the barest: the last hints go first, then long words, and at last those of Esc and "?". */
function keyLists(hints: readonly KeyEntry[]): KeyEntry[][] {
  const shorter = hints.map((_, cut) => hints.filter((entry, index) => index < hints.length - cut || isKept(entry)));
  const kept = hints.filter(isKept);
  const brief = kept.map((entry) => ({ ...entry, hint: entry.briefHint ?? entry.hint }));
  const bare = (...labels: string[]): KeyEntry[] =>
    brief.map((entry) => (labels.includes(entry.label) ? { ...entry, hint: '' } : entry));
  return [...shorter, kept, brief, bare('?'), bare('Esc', '?')];
}

export function KeyBar({ plan, keys }: { plan: ChromePlan; keys?: readonly KeyEntry[] }): ReactElement {
  const { scene } = useView();
  const gap = blank(plan.width >= 60 ? 3 : 2);
  const lists = keyLists((keys ?? scene.keys).filter(({ hint }) => hint));
  const list =
    lists.find((each) => widthOf(joinLines(each.map(hintLine), gap)) <= plan.width) ?? lists[lists.length - 1];
  return <Row line={clip(joinLines(list.map(hintLine), gap), plan.width)} />;
}
