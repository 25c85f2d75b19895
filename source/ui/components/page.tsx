import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { KeyEntry } from '../../controls/keys';
import type { Note } from '../../words/note';
import type { Line } from '../layout/line';
import { type ChromePlan, planPage } from '../layout/plan';
import type { Size } from '../layout/viewport';
import { type BarProps, CommandBar } from './command-bar';
import { useView, useWiring } from './context';
import { Header, type HeaderProps } from './header';
import { KeyBar } from './key-bar';
import { messageArea } from './message-area';
import { Rows } from './rows';

const MOST_MESSAGE_ROWS = 3;

/** A screen without an ocean. Its content has all the rows that its messages leave. */
export type PageLayout = { readonly plan: ChromePlan; readonly size: Size; readonly messages: readonly Line[] };

export function usePage(isShown: (note: Note) => boolean = () => true): PageLayout {
  const view = useView();
  const { scene, window } = view;
  const plan = planPage(window, useWiring().drawnFrame.lastFrame);
  const messages = messageArea(view, scene.notes.filter(isShown), { columns: plan.width, rows: MOST_MESSAGE_ROWS });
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
    <Chrome plan={page.plan} header={{ saysTurn: true, ...header }} bar={bar} hints={hints}>
      {children}
      <Rows lines={page.messages} />
    </Chrome>
  );
}

type ChromeProps = {
  readonly plan: ChromePlan;
  /** The game that the header is about. */
  readonly header: HeaderProps;
  readonly bar?: BarProps;
  readonly hints?: readonly KeyEntry[];
  readonly hasKeyBar?: boolean;
  readonly children: ReactNode;
};

/** What every screen has round it. */
export function Chrome({ plan, header, bar, hints, hasKeyBar = true, children }: ChromeProps): ReactElement {
  const { origin, width } = plan;
  return (
    <Box flexDirection="column" marginLeft={origin.columns} marginTop={origin.rows} width={width}>
      <Header {...header} width={width} />
      {children}
      <CommandBar {...bar} plan={plan} />
      {hasKeyBar && <KeyBar plan={plan} keys={hints} />}
    </Box>
  );
}
