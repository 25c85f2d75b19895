import type { ReactElement } from 'react';
import { range } from '../../common/numbers';
import { lobbyLine, NEW_RULES_PROMPT } from '../../messages/network/link';
import type { SeenLobby } from '../../session/scene';
import { innerSize, Panel } from '../components/frame';
import { Page, usePage } from '../components/page';
import { useLook } from '../context';
import { centred, type Line, span, wrap } from '../layout/line';
import { flagshipLines } from '../sea/sprites';
import { inCharset } from '../theme';

export function LobbyScreen({ lobby }: { lobby: SeenLobby }): ReactElement {
  const look = useLook();
  const page = usePage('usual');
  const { columns, rows } = innerSize(page.size);
  const lines = wrap(inCharset(look, lobbyLine(lobby)), Math.min(columns, 60)).map((line) => centred(line, columns));
  const flagship = flagshipLines(columns, look);
  const all = [...(rows >= 10 ? [...flagship, []] : []), ...lines];
  const title = { rematch: 'Rematch', host: 'Host a duel', join: 'Join a duel' }[lobby.purpose];
  return (
    <Page
      page={page}
      bar={
        lobby.isAsking
          ? { prompts: ['Invitation: '] }
          : lobby.newRules && { prompts: [NEW_RULES_PROMPT, '"yes" or "no": '] }
      }
    >
      <Panel
        size={page.size}
        title={[span(title, 'strong')]}
        lines={[...range((rows - all.length) >> 1).map((): Line => []), ...all]}
      />
    </Page>
  );
}
