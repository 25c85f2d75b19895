import type { ReactElement } from 'react';
import { challengeLines, OFFERED_TO_CLIPBOARD } from '../../messages/records/share';
import { isReadyToShare } from '../../session/modes/share';
import type { Share } from '../../session/state';
import { Page, usePage } from '../components/page';
import { Rows } from '../components/rows';
import { useLook } from '../context';
import { wrap } from '../layout/line';
import { inCharset } from '../theme';

/** The lines have no frame round them: terminals disagree on the width of their squares, and a frame would be copied too. */
export function ShareScreen({ share }: { share: Share }): ReactElement {
  const look = useLook();
  const page = usePage('usual');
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
