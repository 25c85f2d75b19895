import type { ReactElement } from 'react';
import { clamp, range } from '../../common/numbers';
import { useView } from '../../ui/components/context';
import { innerSize, Panel } from '../../ui/components/frame';
import { Page, usePage } from '../../ui/components/page';
import { centre, clickable, KEY_DOWN, KEY_UP, type Line, span } from '../../ui/layout/line';
import type { StyleName } from '../../ui/theme/palettes';
import { optionsPhrase } from '../../words/game';
import type { MenuEntry, SeenMenu } from '../scene/modes';

const LABEL_WIDTH = 18;
const COMMAND_WIDTH = 12;
const WIDE = 60;
const MOST_WIDTH = 74;

/** Whole phrases only: as many as fit. */
function briefly(text: string, room: number): string {
  return text.length <= room ? text : (/^.*(?=[,;:] )/.exec(text.slice(0, room + 2))?.[0] ?? '');
}

function itemLine(
  { label, detail, command = '', isOff }: MenuEntry,
  item: number,
  isSelected: boolean,
  width: number,
): Line {
  const style = (usual: StyleName): StyleName => (isOff ? 'muted' : isSelected ? 'selected' : usual);
  const commandWidth = width >= WIDE ? COMMAND_WIDTH : 0;
  const room = width - LABEL_WIDTH - commandWidth;
  const text = typeof detail === 'string' ? detail : optionsPhrase(detail);
  const line = [
    span(`${isSelected ? '›' : ' '} ${label}`.padEnd(LABEL_WIDTH), isOff && isSelected ? 'hovered' : style('strong')),
    span(briefly(text, room).padEnd(room), style('muted')),
    span(commandWidth > 0 ? command.padStart(commandWidth - 1).padEnd(commandWidth) : '', style('accent')),
  ];
  return clickable(line, { type: 'press', key: 'click', item });
}

export function MenuScreen({ menu: { selected, page: name, items: entries } }: { menu: SeenMenu }): ReactElement {
  const { scene } = useView();
  const page = usePage();
  const { columns, rows } = innerSize(page.size);
  const width = Math.min(columns, MOST_WIDTH);
  const items = entries.map((entry, item) => centre(itemLine(entry, item, item === selected, width), columns));
  const first = clamp(selected - rows + 1, 0, items.length);
  const spaced = 2 * items.length < rows ? items.flatMap((line) => [[], line]) : items.slice(first);
  const lines = [...range(Math.max(0, rows - spaced.length) >> 1).map((): Line => []), ...spaced];
  const more = { up: first > 0 && KEY_UP, down: first + rows < items.length && KEY_DOWN };
  return (
    <Page page={page} header={{ match: scene.game?.match }}>
      <Panel size={page.size} title={[span(name ?? 'Menu', 'strong')]} lines={lines} more={more} />
    </Page>
  );
}
