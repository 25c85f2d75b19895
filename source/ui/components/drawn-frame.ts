import { type DOMElement, measureElement } from 'ink';
import type { InputAction, MouseKey } from '../../controls/keys';
import type { Cell } from '../../engine/cell';
import type { Size, Viewport } from '../layout/viewport';

/** Points are counted from the box's own corner. */
export type PointerHandlers = {
  mouse?(key: MouseKey, point: Size): InputAction | undefined;
  cellAt?(point: Size): Cell | undefined;
  wheel?(direction: number): InputAction | undefined;
};

function cornerOf(box: DOMElement | undefined): Size {
  if (!box?.yogaNode) return { columns: 0, rows: 0 };
  const outer = cornerOf(box.parentNode);
  return { columns: outer.columns + box.yogaNode.getComputedLeft(), rows: outer.rows + box.yogaNode.getComputedTop() };
}

/** What the last frame drew: the boxes that take the mouse, placed by Ink's layout, and how far things are scrolled. */
export class DrawnFrame {
  /** How far the open page can scroll. */
  mostScroll = 0;
  /** Where each sea was last scrolled to. It outlives a screen, so that a sea is as it was when help closes. */
  readonly viewports: Map<string, Viewport>;
  private readonly boxes = new Map<DOMElement, PointerHandlers>();

  constructor(viewports: Map<string, Viewport> = new Map()) {
    this.viewports = viewports;
  }

  add(box: DOMElement, handlers: PointerHandlers): () => void {
    this.boxes.set(box, handlers);
    return () => this.boxes.delete(box);
  }

  mouse(key: MouseKey, at: Size): InputAction | undefined {
    // The button may be let go anywhere.
    if (key === 'release') return { type: 'press', key };
    return this.ask(at, (handlers, point) => handlers.mouse?.(key, point));
  }

  cellAt(at: Size): Cell | undefined {
    return this.ask(at, (handlers, point) => handlers.cellAt?.(point));
  }

  /** The first answer from a box that holds this point. */
  private ask<Value>(
    at: Size,
    question: (handlers: PointerHandlers, point: Size) => Value | undefined,
  ): Value | undefined {
    for (const [box, handlers] of this.boxes) {
      const corner = cornerOf(box);
      const point = { columns: at.columns - corner.columns, rows: at.rows - corner.rows };
      const { width, height } = measureElement(box);
      const isInside = point.columns >= 0 && point.columns < width && point.rows >= 0 && point.rows < height;
      const answer = isInside ? question(handlers, point) : undefined;
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  /** A box that takes the wheel has it wherever the mouse is. Without one, it steps like ↑ and ↓. */
  wheel(direction: number): InputAction | undefined {
    const taker = [...this.boxes.values()].find(({ wheel }) => wheel);
    if (taker) return taker.wheel?.(direction);
    return { type: 'press', key: 'wheel', step: { rows: direction, columns: 0 } };
  }
}
