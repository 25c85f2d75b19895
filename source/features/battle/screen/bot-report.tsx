import type { ReactElement } from 'react';
import { useLayoutEffect } from 'react';
import { useView, useWiring } from '../../../ui/components/context';
import { innerSize, Panel } from '../../../ui/components/frame';
import { Page, usePage } from '../../../ui/components/page';
import { KEY_DOWN, KEY_UP, span, wrap } from '../../../ui/layout/line';
import { inCharset } from '../../../ui/theme/theme';
import type { BotReport } from '../state/modes';

export function BotReportScreen({ report: { report, scroll } }: { report: BotReport }): ReactElement {
  const { look } = useView();
  const { drawnFrame } = useWiring();
  const page = usePage();
  const { columns, rows } = innerSize(page.size);
  const lines = report.flatMap((text, row) => wrap(inCharset(look, text), columns, row === 0 ? 'bad' : 'plain'));
  const most = Math.max(0, lines.length - rows);
  const first = Math.min(scroll, most);
  useLayoutEffect(() => {
    drawnFrame.mostScroll = most;
  });
  return (
    <Page page={page}>
      <Panel
        size={page.size}
        title={[span('The bot', 'strong')]}
        lines={lines.slice(first)}
        more={{ up: first > 0 && KEY_UP, down: first < most && KEY_DOWN }}
      />
    </Page>
  );
}
