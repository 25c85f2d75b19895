import { type ReactElement, useLayoutEffect } from 'react';
import { clamp } from '../../common/numbers';
import type { Line } from '../layout/line';
import { KEY_DOWN, KEY_UP, span } from '../layout/line';
import type { Size } from '../layout/viewport';
import { useView, useWiring } from './context';
import type { More } from './frame';
import { innerSize } from './frame';
import { CentredPanel } from './overlay';
import type { ChromeProps, PageLayout } from './page';
import { Page } from './page';

/** The room for a dialog's lines: as wide as it wants, where the window allows. */
export function dialogRoom(page: PageLayout, wantedColumns: number): Size {
  const { columns, rows } = innerSize(page.size);
  return { columns: Math.min(wantedColumns, columns), rows };
}

type Props = ChromeProps & {
  readonly page: PageLayout;
  readonly room: Size;
  readonly title: string;
  readonly lines: readonly Line[];
  readonly footer?: Line;
  readonly more?: More;
};

/** A screen that is one panel of its content's size. */
export function Dialog({ page, room, title, lines, footer, more, ...chrome }: Props): ReactElement {
  const { game } = useView().scene;
  const size = { columns: room.columns + 4, rows: Math.min(lines.length, room.rows) + 2 };
  return (
    <Page page={page} header={{ match: game?.match, hasCounters: true }} {...chrome}>
      <CentredPanel
        size={size}
        rows={page.size.rows}
        title={[span(title, 'strong')]}
        lines={lines}
        footer={footer}
        more={more}
      />
    </Page>
  );
}

/** The lines that show after scrolling by `scroll` from one end, and the arrows that lead to the rest. */
export function useScrolled(
  lines: readonly Line[],
  rows: number,
  scroll: number,
  from: 'top' | 'bottom' = 'top',
): { lines: readonly Line[]; more: More } {
  const { drawnFrame } = useWiring();
  const most = Math.max(0, lines.length - rows);
  const first = clamp(from === 'top' ? scroll : most - scroll, 0, most);
  useLayoutEffect(() => {
    drawnFrame.mostScroll = most;
  });
  return { lines: lines.slice(first, first + rows), more: { up: first > 0 && KEY_UP, down: first < most && KEY_DOWN } };
}
