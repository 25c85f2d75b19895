import { type ReactElement, useMemo } from 'react';
import type { Outcome } from '../../../engine/observation';
import { shotsInOrder } from '../../../engine/turns';
import { isHotSeat, rulesOf } from '../../../records/match';
import { useLook } from '../../../ui/components/context';
import { Dialog, dialogRoom, useScrolled } from '../../../ui/components/dialog';
import { innerSize, Panel } from '../../../ui/components/frame';
import { usePage } from '../../../ui/components/page';
import { fit, type Line, span, widthOf, wrap } from '../../../ui/layout/line';
import type { Size } from '../../../ui/layout/viewport';
import type { StyleName } from '../../../ui/theme/palettes';
import { inCharset } from '../../../ui/theme/theme';
import type { SeenBattle } from '../state/seen';
import { loggedShot, NO_SHOT, shooterName } from '../words/log';

const SHOT_STYLES: Readonly<Record<Outcome, readonly [own: StyleName, rivals: StyleName]>> = {
  miss: ['muted', 'muted'],
  hit: ['hit', 'bad'],
  sunk: ['hit', 'bad'],
};

/** Oldest first. Each row of chat starts with ">", so that none can pass for a shot. */
function useLogLines({ match, chat }: SeenBattle, width: number): Line[] {
  const look = useLook();
  const [first, second = first] = match.seats;
  // Each frame has a new match, and only its shots matter.
  const shots = useMemo(() => shotsInOrder(match), [first.log, second.log]);
  const names = ([0, 1] as const).slice(0, match.seats.length).map((side) => shooterName(match, side));
  const nameWidth = Math.max(...names.map((name) => widthOf([span(name)]))) + 1;
  const saidAfter = (count: number): Line[] =>
    chat
      .filter((line) => line.shots === count)
      .flatMap(({ isOwn, text }) =>
        wrap(inCharset(look, `${names[Number(!isOwn)]}: ${text}`), width - 2, isOwn ? 'plain' : 'accent'),
      )
      .map((line) => [span('> ', 'accent'), ...line]);
  const rules = rulesOf(match);
  return [
    ...saidAfter(0),
    ...shots.flatMap(({ side, shot }, index) => {
      const style = SHOT_STYLES[shot.outcome][isHotSeat(match) ? 0 : side];
      const text = loggedShot(rules, shot);
      return [[...fit([span(names[side], 'muted')], nameWidth), span(text, style)], ...saidAfter(index + 1)];
    }),
  ];
}

const DIALOG_COLUMNS = 56;
const EMPTY_LOG: readonly Line[] = [[span(NO_SHOT, 'muted')]];

export function LogPanel({ battle, size }: { battle: SeenBattle; size: Size }): ReactElement {
  const { columns, rows } = innerSize(size);
  const lines = useLogLines(battle, columns);
  const more = { up: lines.length > rows && ({ type: 'command', line: 'log' } as const) };
  return (
    <Panel
      size={size}
      title={[span('Log', 'strong')]}
      lines={lines.length > 0 ? lines.slice(-rows) : EMPTY_LOG}
      more={more}
    />
  );
}

export function LogScreen({ battle, scroll }: { battle: SeenBattle; scroll: number }): ReactElement {
  const page = usePage(({ tone }) => tone !== 'chat');
  const room = dialogRoom(page, DIALOG_COLUMNS);
  const lines = useLogLines(battle, room.columns);
  const shown = useScrolled(lines.length > 0 ? lines : EMPTY_LOG, room.rows, scroll, 'bottom');
  return <Dialog page={page} room={room} title="Log" {...shown} />;
}
