import type { ReactElement } from 'react';
import { useView } from '../../ui/components/context';
import { Dialog, dialogRoom, useScrolled } from '../../ui/components/dialog';
import { usePage } from '../../ui/components/page';
import { flow, type Line, sideBySide, span, wrap } from '../../ui/layout/line';
import { inCharset, type Look } from '../../ui/theme/theme';
import { REPLAY_HEADING } from '../../words/replay';
import { commandEntries, explanation, type HelpEntry, replayOf } from '../scene/help';
import type { HelpTopic, SeenHelp } from '../scene/modes';

const COMMANDS_WIDTH = 45;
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

function keyLines({ keys }: HelpTopic, { areCommon }: { areCommon: boolean }, width: number): Line[] {
  const entries = keys.flatMap(({ label, help, isCommon = false }) =>
    help && isCommon === areCommon ? { name: label, summary: help } : [],
  );
  return entryLines(entries, width);
}

/** The first page: what the screen is for, and its own keys. */
function screenLines(topic: HelpTopic, width: number): Line[] {
  const paragraphs = explanation(topic.mode, { hasScreen: true });
  return [...paragraphs.flatMap((text) => wrap(text, width)), [], ...keyLines(topic, { areCommon: false }, width)];
}

/** The second page: every command, the keys of every screen, and how to deal this game again. */
function referenceLines(topic: HelpTopic, look: Look, width: number): Line[] {
  const hasTwoColumns = width >= COMMANDS_WIDTH + KEYS_WIDTH;
  const commands = entryLines(
    commandEntries(topic.commands.filter(({ spoken }) => !spoken)),
    hasTwoColumns ? COMMANDS_WIDTH - 1 : width,
  );
  const keys = keyLines(topic, { areCommon: true }, hasTwoColumns ? width - COMMANDS_WIDTH : width);
  const replay = replayOf(topic.mode);
  return [
    ...(replay
      ? [...flow([[span(REPLAY_HEADING)], ...wrap(inCharset(look, replay), width, 'strong')], 1, width), []]
      : []),
    ...(hasTwoColumns ? sideBySide(commands, COMMANDS_WIDTH, keys) : [...commands, [], ...keys]),
  ];
}

export function HelpScreen({ help }: { help: SeenHelp }): ReactElement {
  const { scene, look } = useView();
  const page = usePage();
  const room = dialogRoom(page, COMMANDS_WIDTH + KEYS_WIDTH + 1);
  const { topic } = help;
  const lines = help.showsAll ? referenceLines(topic, look, room.columns) : screenLines(topic, room.columns);
  const match = 'match' in topic.mode ? topic.mode.match : undefined;
  return (
    <Dialog
      page={page}
      room={room}
      header={{ match, hasCounters: topic.mode.kind === 'battle' }}
      hints={scene.keys.filter(({ keys }) => lines.length > room.rows || !keys.includes('down'))}
      title={help.showsAll ? 'All commands' : 'Help'}
      {...useScrolled(lines, room.rows, help.scroll)}
    />
  );
}
