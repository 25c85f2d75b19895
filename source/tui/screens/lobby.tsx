import type { ReactElement } from 'react';
import { range } from '../../engine/numbers';
import { lobbyLine } from '../../messages/link';
import type { Lobby } from '../../session/state';
import { innerSize, Panel } from '../components/frame';
import { Page, usePage } from '../components/page';
import { useLook } from '../context';
import { centred, type Line, span, wrap } from '../layout/line';
import { flagshipLines } from '../sea/hulls';
import { inCharset } from '../theme';

export function LobbyScreen({ lobby }: { lobby: Lobby }): ReactElement {
  const look = useLook();
  const page = usePage('usual');
  const { columns, rows } = innerSize(page.size);
  const lines = wrap(inCharset(look, lobbyLine(lobby)), Math.min(columns, 60)).map((line) => centred(line, columns));
  const flagship = flagshipLines(columns, look);
  const all = [...(rows >= 10 ? [...flagship, []] : []), ...lines];
  const title =
    lobby.asked === 'as a rematch' ? 'Rematch' : lobby.plan?.role === 'host' ? 'Host a duel' : 'Join a duel';
  return (
    <Page page={page} bar={lobby.plan ? undefined : { prompts: ['Invitation: '] }}>
      <Panel
        size={page.size}
        title={[span(title, 'strong')]}
        lines={[...range((rows - all.length) >> 1).map((): Line => []), ...all]}
      />
    </Page>
  );
}
