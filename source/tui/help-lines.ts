import { commandsAt } from '../session/commands';
import { type HelpEntry, keyEntries, REPLAY_HEADING, replayCommand, rulesLines } from '../session/words/help';
import { innerWidth } from './components/frame';
import { pageRows } from './components/messages';
import { flow, type Line, sideBySide, span, wrap } from './line';
import { type View, worded } from './view';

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

export function helpLines({ state, layout, look }: View): Line[] {
  const width = innerWidth(layout.width);
  const hasTwoColumns = width >= COMMANDS_WIDTH + KEYS_WIDTH;
  const commands = entryLines(commandsAt(state), hasTwoColumns ? COMMANDS_WIDTH - 1 : width);
  const keys = entryLines(keyEntries(state), hasTwoColumns ? KEYS_WIDTH : width);
  const replay = wrap(worded(look, replayCommand(state)), width, 'strong');
  return [
    ...rulesLines(state).flatMap((text) => wrap(text, width)),
    ...flow([[span(REPLAY_HEADING)], ...replay], 1, width),
    [],
    ...(hasTwoColumns ? sideBySide(commands, COMMANDS_WIDTH, keys) : [...commands, [], ...keys]),
  ];
}

export function mostHelpScroll(view: View): number {
  return Math.max(0, helpLines(view).length - (pageRows(view) - 2));
}
