import type { ReactElement } from 'react';
import type { KeyEntry } from '../../session/scene';
import { useView } from '../context';
import { blank, firstThatFits, joined, type Line, span } from '../layout/line';
import type { ChromePlan } from '../layout/plan';
import { Row } from './rows';

/** A narrow window loses the last hints. */
export function KeyBar({ plan, keys }: { plan: ChromePlan; keys?: readonly KeyEntry[] }): ReactElement {
  const { scene } = useView();
  const hints = (keys ?? scene.keys).flatMap(({ label, hint }): Line[] =>
    hint ? [[span(label, 'accent'), span(` ${hint}`, 'muted')]] : [],
  );
  const gap = blank(plan.boxedBar ? 3 : 2);
  const lines = hints.map((_, cut) => joined(hints.slice(0, hints.length - cut), gap));
  return <Row line={firstThatFits(lines, plan.width)} />;
}
