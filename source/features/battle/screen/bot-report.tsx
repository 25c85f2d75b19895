import type { ReactElement } from 'react';
import { useLook } from '../../../ui/components/context';
import { Dialog, dialogRoom, useScrolled } from '../../../ui/components/dialog';
import { usePage } from '../../../ui/components/page';
import { wrap } from '../../../ui/layout/line';
import { inCharset } from '../../../ui/theme/theme';
import type { BotReport } from '../state/modes';

const REPORT_COLUMNS = 80;

export function BotReportScreen({ report: { report, scroll } }: { report: BotReport }): ReactElement {
  const look = useLook();
  const page = usePage();
  const room = dialogRoom(page, REPORT_COLUMNS);
  const lines = report.flatMap((text, row) => wrap(inCharset(look, text), room.columns, row === 0 ? 'bad' : 'plain'));
  return <Dialog page={page} room={room} title="The bot" {...useScrolled(lines, room.rows, scroll)} />;
}
