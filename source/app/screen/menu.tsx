import type { ReactElement } from 'react';
import { clamp } from '../../common/numbers';
import { listRow } from '../../ui/components/choices';
import { Dialog, dialogRoom, useScrolled } from '../../ui/components/dialog';
import { usePage } from '../../ui/components/page';
import { clickable, type Line, span } from '../../ui/layout/line';
import { optionsPhrase } from '../../words/game';
import type { MenuEntry, SeenMenu } from '../scene/modes';

const LABEL_WIDTH = 16;
const COMMAND_WIDTH = 12;
/** With less room than this, the rows leave out their commands. */
const WIDE = 56;
const MOST_WIDTH = 68;

/** Whole phrases only: as many as fit. */
function briefly(text: string, room: number): string {
  return text.length <= room ? text : (/^.*(?=[,;:] )/.exec(text.slice(0, room + 2))?.[0] ?? '');
}

function detailOf({ detail }: MenuEntry): string {
  return typeof detail === 'string' ? detail : optionsPhrase(detail);
}

function itemLine(entry: MenuEntry, width: number): Line {
  const { label, command = '', isOff } = entry;
  const commandWidth = width >= WIDE ? COMMAND_WIDTH : 0;
  const room = width - LABEL_WIDTH - commandWidth;
  return [
    span(label.padEnd(LABEL_WIDTH), isOff ? 'muted' : 'strong'),
    span(briefly(detailOf(entry), room).padEnd(room), 'muted'),
    span(commandWidth > 0 ? command.padStart(commandWidth - 1) : '', isOff ? 'muted' : 'accent'),
  ];
}

export function MenuScreen({ menu: { selected, page: name, items } }: { menu: SeenMenu }): ReactElement {
  const page = usePage();
  const longest = Math.max(...items.map((entry) => detailOf(entry).length));
  const room = dialogRoom(page, clamp(LABEL_WIDTH + longest + COMMAND_WIDTH, WIDE, MOST_WIDTH) + 2);
  const lines = items.map((entry, item) =>
    clickable(listRow(itemLine(entry, room.columns - 2), item === selected, room.columns), {
      type: 'press',
      key: 'click',
      item,
    }),
  );
  return (
    <Dialog
      page={page}
      room={room}
      title={name ?? 'Menu'}
      {...useScrolled(lines, room.rows, selected - room.rows + 1)}
    />
  );
}
