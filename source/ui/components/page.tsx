import { Box } from 'ink';
import type { PropsWithChildren, ReactElement } from 'react';
import type { KeyEntry } from '../../controls/keys';
import type { Note } from '../../words/note';
import { planChrome } from '../layout/chrome';
import type { Line } from '../layout/line';
import { fit } from '../layout/line';
import type { Size } from '../layout/viewport';
import { type BarProps, CommandBar } from './command-bar';
import { useLook, useView } from './context';
import { Header, type HeaderProps } from './header';
import { KeyBar } from './key-bar';
import { messageArea } from './message-area';
import { Faded, QuestionDialog } from './overlay';
import { Rows } from './rows';

const MOST_MESSAGE_ROWS = 3;

/** A screen without an ocean. Its content has all the rows that its messages leave. */
export type PageLayout = { readonly size: Size; readonly messages: readonly Line[] };

export function usePage(isShown: (note: Note) => boolean = () => true): PageLayout {
  const view = useView();
  const { width, middleRows } = planChrome(view.window);
  const messages = messageArea(view, view.scene.notes.filter(isShown), { columns: width, rows: MOST_MESSAGE_ROWS });
  return {
    messages: messages.map((line) => fit(line, width)),
    size: { columns: width, rows: middleRows - messages.length },
  };
}

export type ChromeProps = {
  /** The game that the header is about. */
  readonly header?: HeaderProps;
  readonly bar?: BarProps;
  readonly hints?: readonly KeyEntry[];
};

export function Page({
  page,
  header,
  children,
  ...chrome
}: PropsWithChildren<ChromeProps & { page: PageLayout }>): ReactElement {
  return (
    <Chrome header={{ saysTurn: true, ...header }} {...chrome}>
      <Box flexDirection="column" height={page.size.rows} flexShrink={0}>
        {children}
      </Box>
      <Rows lines={page.messages} />
    </Chrome>
  );
}

/** What every screen has round it. Behind a dialog, which has a frame of its own, only the middle is drawn. */
export function Chrome({ header, bar, hints, children }: PropsWithChildren<ChromeProps>): ReactElement {
  const { window, scene } = useView();
  const { isFaded } = useLook();
  const plan = planChrome(window);
  return (
    <Box flexDirection="column" marginLeft={1} marginTop={isFaded ? 1 : 0} width={plan.width}>
      {!isFaded && <Header {...header} width={plan.width} />}
      <Box flexDirection="column" height={plan.middleRows} flexShrink={0}>
        {scene.question ? <Faded>{children}</Faded> : children}
        {scene.question && <QuestionDialog question={scene.question} />}
      </Box>
      {!isFaded && <CommandBar {...bar} plan={plan} />}
      {!isFaded && <KeyBar plan={plan} keys={hints} />}
    </Box>
  );
}
