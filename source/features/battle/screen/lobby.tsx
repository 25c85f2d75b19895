import type { ReactElement } from 'react';
import type { BarProps } from '../../../ui/components/command-bar';
import { useLook } from '../../../ui/components/context';
import { Dialog, dialogRoom } from '../../../ui/components/dialog';
import { usePage } from '../../../ui/components/page';
import { wrap } from '../../../ui/layout/line';
import { inCharset } from '../../../ui/theme/theme';
import type { Naming } from '../state/modes';
import type { SeenLobby } from '../state/seen';
import { NAME_PROMPT, nameQuestion } from '../words/duel';
import { lobbyLine, NEW_RULES_PROMPT } from '../words/link';

type Props = { readonly title: string; readonly text: string; readonly bar?: BarProps };

const NOTICE_COLUMNS = 60;

/** A dialog of one sentence. */
function Notice({ title, text, bar }: Props): ReactElement {
  const page = usePage();
  const room = dialogRoom(page, NOTICE_COLUMNS);
  const lines = wrap(inCharset(useLook(), text), room.columns);
  return <Dialog page={page} room={room} header={{}} bar={bar} title={title} lines={[[], ...lines, []]} />;
}

export function LobbyScreen({ lobby }: { lobby: SeenLobby }): ReactElement {
  const title = { rematch: 'Rematch', host: 'Host a duel', join: 'Join a duel' }[lobby.purpose];
  const bar = lobby.isAsking
    ? { prompts: ['Invitation: '] }
    : lobby.newRules && { prompts: [NEW_RULES_PROMPT, '"yes" or "no": '] };
  return <Notice title={title} text={lobbyLine(lobby)} bar={bar} />;
}

export function NamingScreen({ naming }: { naming: Naming }): ReactElement {
  return <Notice title="Name" text={nameQuestion(naming)} bar={{ prompts: [NAME_PROMPT] }} />;
}
