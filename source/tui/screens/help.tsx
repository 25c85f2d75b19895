import type { ReactElement } from 'react';
import {
  commandEntries,
  type HelpEntry,
  KEYS,
  REPLAY_HEADING,
  replayCommand,
  rulesLines,
} from '../../session/words/help';
import { Frame, innerWidth } from '../components/frame';
import { Page, pageSize } from '../components/page';
import { flow, type Line, sideBySide, span, wrap } from '../line';
import { type View, worded } from '../view';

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

function helpLines({ state, layout, look }: View): Line[] {
  const width = innerWidth(layout.width);
  const hasTwoColumns = width >= COMMANDS_WIDTH + KEYS_WIDTH;
  const commands = entryLines(commandEntries(state), hasTwoColumns ? COMMANDS_WIDTH - 1 : width);
  const keys = entryLines(KEYS, hasTwoColumns ? KEYS_WIDTH : width);
  const replay = wrap(worded(look, replayCommand(state.match)), width, 'strong');
  return [
    ...rulesLines(state.match).flatMap((text) => wrap(text, width)),
    [],
    ...(hasTwoColumns ? sideBySide(commands, COMMANDS_WIDTH, keys) : [...commands, [], ...keys, []]),
    ...flow([[span(REPLAY_HEADING)], ...replay], 1, width),
  ];
}

export function mostHelpScroll(view: View): number {
  return Math.max(0, helpLines(view).length - (pageSize(view).rows - 2));
}

export function HelpScreen({ view, scroll }: { view: View; scroll: number }): ReactElement {
  const most = mostHelpScroll(view);
  const first = Math.min(scroll, most);
  const more = { up: first > 0, down: first < most };
  return (
    <Page view={view}>
      <Frame size={pageSize(view)} title={[span('Help', 'strong')]} lines={helpLines(view).slice(first)} more={more} />
    </Page>
  );
}
