import type { ReactElement } from 'react';
import { useLook } from '../../../ui/components/context';
import { Page, usePage } from '../../../ui/components/page';
import { Rows } from '../../../ui/components/rows';
import { wrap } from '../../../ui/layout/line';
import { inCharset } from '../../../ui/theme/theme';
import { OFFERED_TO_CLIPBOARD } from '../../../words/terminal';
import { isReadyToShare } from '../controls/share';
import type { Share } from '../state';
import { challengeLines } from '../words/share';

/** The lines have no frame round them: terminals disagree on the width of their squares, and a frame would be copied too. */
export function ShareScreen({ share }: { share: Share }): ReactElement {
  const look = useLook();
  const page = usePage();
  const { columns, rows } = page.size;
  const texts = isReadyToShare(share) ? challengeLines(share) : [];
  const remark = `${OFFERED_TO_CLIPBOARD} They stay when you quit.`;
  const lines =
    texts.length > 0
      ? [[], ...texts.flatMap((text) => wrap(inCharset(look, text), columns)), [], ...wrap(remark, columns, 'muted')]
      : [];
  return (
    <Page page={page} header={{ title: 'Share' }}>
      <Rows lines={lines} height={rows} />
    </Page>
  );
}
