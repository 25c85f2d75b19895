import type { ReactElement } from 'react';
import { range } from '../../../common/numbers';
import type { BarProps } from '../../../ui/components/command-bar';
import { useLook } from '../../../ui/components/context';
import { innerSize, Panel } from '../../../ui/components/frame';
import { Page, usePage } from '../../../ui/components/page';
import { centre, type Line, span, wrap } from '../../../ui/layout/line';
import { inCharset } from '../../../ui/theme/theme';
import type { Naming } from '../state/modes';
import type { SeenLobby } from '../state/seen';
import { NAME_PROMPT, nameQuestion } from '../words/duel';
import { lobbyLine, NEW_RULES_PROMPT } from '../words/link';

type Props = { readonly title: string; readonly text: string; readonly bar?: BarProps };

/** A page with one sentence in its middle. */
function Notice({ title, text, bar }: Props): ReactElement {
  const page = usePage();
  const { columns, rows } = innerSize(page.size);
  const lines = wrap(inCharset(useLook(), text), Math.min(columns, 60)).map((line) => centre(line, columns));
  return (
    <Page page={page} bar={bar}>
      <Panel
        size={page.size}
        title={[span(title, 'strong')]}
        lines={[...range((rows - lines.length) >> 1).map((): Line => []), ...lines]}
      />
    </Page>
  );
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
