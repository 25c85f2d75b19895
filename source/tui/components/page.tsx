import type { ReactElement, ReactNode } from 'react';
import type { KeyEntry } from '../../session/scene';
import { useView } from '../context';
import type { Line } from '../layout/line';
import { messageLines } from '../layout/messages';
import { type ChromePlan, planPage } from '../layout/plan';
import type { Size } from '../layout/viewport';
import { sceneNotes } from '../notes';
import { Chrome } from './chrome';
import type { BarProps } from './command-bar';
import type { HeaderProps } from './header';
import { Rows } from './rows';

const MOST_MESSAGE_ROWS = 3;

/** A screen without an ocean. Its content has all the rows that its messages leave. */
export type PageLayout = { readonly plan: ChromePlan; readonly size: Size; readonly messages: readonly Line[] };

export function usePage(height: 'usual' | 'tall'): PageLayout {
  const { scene, look, window } = useView();
  const plan = planPage(window, height);
  const messages = messageLines(look, sceneNotes(scene), { columns: plan.width, rows: MOST_MESSAGE_ROWS });
  return { plan, messages, size: { columns: plan.width, rows: plan.middleRows - messages.length } };
}

type Props = {
  readonly page: PageLayout;
  readonly header?: HeaderProps;
  readonly bar?: BarProps;
  readonly hints?: readonly KeyEntry[];
  readonly children: ReactNode;
};

export function Page({ page, header = {}, bar, hints, children }: Props): ReactElement {
  return (
    <Chrome plan={page.plan} header={header} bar={bar} hints={hints}>
      {children}
      <Rows lines={page.messages} />
    </Chrome>
  );
}
