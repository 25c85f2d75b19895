import type { ReactElement } from 'react';
import { Frame } from '../components/frame';
import { Page, pageSize } from '../components/page';
import { helpLines, mostHelpScroll } from '../help-lines';
import { span } from '../line';
import type { View } from '../view';

export function HelpScreen({ view, scroll }: { view: View; scroll: number }): ReactElement {
  const most = mostHelpScroll(view);
  const first = Math.min(scroll, most);
  const more = { up: first > 0, down: first < most };
  return (
    <Page view={view}>
      <Frame size={pageSize(view)} title={[span('Help', 'strong')]} lines={helpLines(view).slice(first)} more={more} />
    </Page>
  );
}
