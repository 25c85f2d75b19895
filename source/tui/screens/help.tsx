import { type ReactElement, useLayoutEffect } from 'react';
import { REPLAY_HEADING } from '../../messages/battle/replay';
import { commandEntries, explanation, type HelpEntry, MARKS_LINE, replayOf } from '../../messages/help';
import type { HelpTopic } from '../../session/scene';
import type { Help } from '../../session/state';
import { KEY_DOWN, KEY_UP } from '../actions';
import { innerSize, Panel } from '../components/frame';
import { Page, usePage } from '../components/page';
import { useView, useWiring } from '../context';
import { flow, type Line, sideBySide, span, wrap } from '../layout/line';
import { inCharset, type Look } from '../theme';

const COMMANDS_WIDTH = 46;
const KEYS_WIDTH = 28;

function entryLines(entries: readonly HelpEntry[], width: number): Line[] {
  const nameWidth = Math.max(...entries.map(({ name }) => name.length)) + 1;
  return entries.flatMap(({ name, summary }) =>
    wrap(summary, width - nameWidth).map((line, row) => [
      span((row > 0 ? '' : name).padEnd(nameWidth), 'accent'),
      ...line,
    ]),
  );
}

function helpLines(topic: HelpTopic, look: Look, width: number): Line[] {
  const hasTwoColumns = width >= COMMANDS_WIDTH + KEYS_WIDTH;
  const commands = entryLines(
    commandEntries(topic.commands.filter(({ spoken }) => !spoken)),
    hasTwoColumns ? COMMANDS_WIDTH - 1 : width,
  );
  const entries = topic.keys.flatMap(({ label, help }) => (help ? { name: label, summary: help } : []));
  const keys = entryLines(entries, hasTwoColumns ? KEYS_WIDTH : width);
  const replay = replayOf(topic.mode);
  return [
    ...explanation(topic.mode, MARKS_LINE).flatMap((text) => wrap(text, width)),
    ...(replay ? flow([[span(REPLAY_HEADING)], ...wrap(inCharset(look, replay), width, 'strong')], 1, width) : []),
    [],
    ...(hasTwoColumns ? sideBySide(commands, COMMANDS_WIDTH, keys) : [...commands, [], ...keys]),
  ];
}

export function HelpScreen({ help }: { help: Help }): ReactElement {
  const { scene, look } = useView();
  const { clickAreas } = useWiring();
  const page = usePage('tall');
  const { columns, rows } = innerSize(page.size);
  const { topic } = scene;
  const lines = topic ? helpLines(topic, look, columns) : [];
  const most = Math.max(0, lines.length - rows);
  const first = Math.min(help.scroll, most);
  useLayoutEffect(() => {
    clickAreas.mostScroll = most;
  });
  const match = topic && 'match' in topic.mode ? topic.mode.match : undefined;
  return (
    <Page
      page={page}
      header={{ match, counts: topic?.mode.kind === 'battle' ? 'hits' : undefined }}
      hints={scene.keys.filter(({ keys }) => most > 0 || !keys.includes('down'))}
    >
      <Panel
        size={page.size}
        title={[span('Help', 'strong')]}
        lines={lines.slice(first)}
        more={{ up: first > 0 && KEY_UP, down: first < most && KEY_DOWN }}
      />
    </Page>
  );
}
