import type { ReactElement, ReactNode } from 'react';
import type { View } from '../view';
import type { Size } from '../viewport';
import { Chrome } from './chrome';
import { pageMessages, pageRows } from './messages';
import { Rows } from './rows';

export function pageSize(view: View): Size {
  return { columns: view.layout.width, rows: pageRows(view) };
}

export function Page({ view, children }: { view: View; children: ReactNode }): ReactElement {
  return (
    <Chrome view={view} hasKeyBar={true}>
      {children}
      <Rows lines={pageMessages(view)} />
    </Chrome>
  );
}
