import type { ReactElement } from 'react';
import { range } from '../../../common/numbers';
import { useLook } from '../../../ui/components/context';
import { innerSize, Panel } from '../../../ui/components/frame';
import { Page, usePage } from '../../../ui/components/page';
import { centre, type Line, span, wrap } from '../../../ui/layout/line';
import { flagshipLines } from '../../../ui/sea/sprites';
import { inCharset } from '../../../ui/theme/theme';
import type { SeenLobby } from '../state/seen';
import { lobbyLine, NEW_RULES_PROMPT } from '../words/link';

export function LobbyScreen({ lobby }: { lobby: SeenLobby }): ReactElement {
  const look = useLook();
  const page = usePage('usual');
  const { columns, rows } = innerSize(page.size);
  const lines = wrap(inCharset(look, lobbyLine(lobby)), Math.min(columns, 60)).map((line) => centre(line, columns));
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
