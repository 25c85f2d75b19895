import type { ReactElement, ReactNode } from 'react';
import type { View } from '../view';
import type { Size } from '../viewport';
import { Chrome } from './chrome';
import { messageLines, notesOf } from './messages';
import { Rows } from './rows';

const MOST_MESSAGE_ROWS = 3;

/** A screen without an ocean has all the rows that its messages leave. */
export function pageSize(view: View): Size {
  const messages = messageLines(view, notesOf(view), MOST_MESSAGE_ROWS);
  return { columns: view.layout.width, rows: view.layout.middleRows - messages.length };
}

export function Page({ view, children }: { view: View; children: ReactNode }): ReactElement {
  return (
    <Chrome view={view} hasKeyBar={true}>
      {children}
      <Rows lines={messageLines(view, notesOf(view), MOST_MESSAGE_ROWS)} />
    </Chrome>
  );
}
