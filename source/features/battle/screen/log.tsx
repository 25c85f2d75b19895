import { type ReactElement, useLayoutEffect, useMemo } from 'react';
import { cellName } from '../../../engine/cell';
import type { Outcome } from '../../../engine/observation';
import { type Side, shotsInOrder } from '../../../engine/turns';
import { isHotSeat, nameOf, rulesOf, type SeenMatch } from '../../../records/match';
import { useLook, useWiring } from '../../../ui/components/context';
import { innerSize, Panel } from '../../../ui/components/frame';
import { Page, usePage } from '../../../ui/components/page';
import { fit, KEY_DOWN, KEY_UP, type Line, span, widthOf, wrap } from '../../../ui/layout/line';
import type { Size } from '../../../ui/layout/viewport';
import type { StyleName } from '../../../ui/theme/palettes';
import { inCharset } from '../../../ui/theme/theme';
import type { SeenBattle } from '../state/seen';

const SHOT_STYLES: Readonly<Record<Outcome, readonly [own: StyleName, rivals: StyleName]>> = {
  miss: ['muted', 'muted'],
  hit: ['hit', 'bad'],
  sunk: ['hit', 'bad'],
};

function shooterName(match: SeenMatch, side: Side): string {
  return side === 0 && !isHotSeat(match) ? 'You' : nameOf(match, side);
}

/** Oldest first. Each row of chat starts with ">", so that none can pass for a shot. */
function useLogLines({ match, chat }: SeenBattle, width: number): Line[] {
  const look = useLook();
  const [first, second] = match.seats;
  // Each frame has a new match, and only its shots matter.
  const shots = useMemo(() => shotsInOrder(match), [first.log, second.log]);
  const names = ([0, 1] as const).map((side) => shooterName(match, side));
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
    ...shots.flatMap(({ side, shot: { cell, outcome, length } }, index) => {
      const style = SHOT_STYLES[outcome][isHotSeat(match) ? 0 : side];
      const text = `${cellName(rules, cell).padEnd(4)}${outcome}${length ? `, a ship of ${length}` : ''}`;
      return [[...fit([span(names[side], 'muted')], nameWidth), span(text, style)], ...saidAfter(index + 1)];
    }),
  ];
}

const EMPTY_LOG: readonly Line[] = [[span('No shot yet.', 'muted')]];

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
  const { drawnFrame } = useWiring();
  const page = usePage(({ tone }) => tone !== 'chat');
  const { columns, rows } = innerSize(page.size);
  const lines = useLogLines(battle, columns);
  const most = Math.max(0, lines.length - rows);
  const first = Math.max(0, most - scroll);
  useLayoutEffect(() => {
    drawnFrame.mostScroll = most;
  });
  return (
    <Page page={page} header={{ match: battle.match, hasCounters: true }}>
      <Panel
        size={page.size}
        title={[span('Log', 'strong')]}
        lines={lines.length > 0 ? lines.slice(first) : EMPTY_LOG}
        more={{ up: first > 0 && KEY_UP, down: first < most && KEY_DOWN }}
      />
    </Page>
  );
}
