import type { ReactElement } from 'react';
import { type Cell, cellsOf, isOneRow } from '../../../engine/cell';
import { shipNames } from '../../../engine/rules';
import { exampleSpan, type Ship, spanName } from '../../../engine/ship';
import { isHotSeat, nameOf, rivalOf } from '../../../records/match';
import { listRow } from '../../../ui/components/choices';
import { useLook, useView } from '../../../ui/components/context';
import { type ListedShip, shipList } from '../../../ui/components/fleet';
import { innerSize, Panel } from '../../../ui/components/frame';
import { Ocean } from '../../../ui/components/ocean';
import { SeaScreen, useSeaPlan } from '../../../ui/components/sea-screen';
import { blank, joinLines, span } from '../../../ui/layout/line';
import type { Size } from '../../../ui/layout/viewport';
import { type Tile, tileOf, withBrackets, withHulls } from '../../../ui/sea/tiles';
import { OWN_TITLE } from '../../../words/game';
import { note } from '../../../words/note';
import { type Draft, liftProblem, pickedShip } from '../placement/draft';
import { shipMovedBy, typedShips } from '../placement/spans';
import type { SeenPlacing } from '../state/seen';
import { ADMIRAL_WARNING } from '../words/duel';
import { termsLine } from '../words/link';
import { linkStatusNotes } from '../words/screen-notes';
import { invitationBanner } from './invitation';

/** The ship in hand, which of the fleet it stands for, and why it cannot stay there. */
type Preview = { readonly ship: Ship; readonly index: number | undefined; readonly problem: string | undefined };

function previewOf(draft: Draft, typed: string): Preview {
  const ships = typed === '' ? undefined : typedShips(draft, typed);
  const ship = ships?.ok && ships.value.length === 1 ? ships.value[0] : undefined;
  if (!ship || (ship.length === 1 && !typed.includes('-'))) {
    return { ship: pickedShip(draft), index: draft.picked, problem: liftProblem(draft) };
  }
  const index = shipMovedBy(draft, ship);
  return { ship, index: index.ok ? index.value : undefined, problem: index.ok ? undefined : index.error };
}

/** The cursor stands amidships, which leaves the bow in sight. */
function cursorOn(ship: Ship): Cell {
  return ship[ship.length >> 1];
}

function tilesFor({ rules, fleet }: Draft, { ship, index, problem }: Preview): Tile[] {
  const others = fleet.filter((_, other) => other !== index);
  const water = cellsOf(rules).map((cell) => tileOf(others.some((other) => other.includes(cell)) ? 'ship' : 'untried'));
  const inHand: Tile = problem ? { mark: 'x', text: 'x', style: 'clash' } : tileOf('ship', 'selected');
  const tiles = withHulls(rules, water, others).map((tile, cell) => (ship.includes(cell) ? inHand : tile));
  return withBrackets(withHulls(rules, tiles, [ship]), '[]', [cursorOn(ship)]);
}

function ShipPanel({ draft, size }: { draft: Draft; size: Size }): ReactElement {
  const { rules, fleet, picked } = draft;
  const room = innerSize(size);
  const ships = fleet.map((ship, item): ListedShip => {
    const isPicked = item === picked;
    const where = spanName(rules, isPicked ? pickedShip(draft) : ship);
    const name = shipNames(rules)?.[item];
    const labels = [`${where.padEnd(8)}${name ?? ''}`, where.padEnd(7)].map((text) =>
      listRow([span(text)], isPicked, text.length + 1, ''),
    );
    return {
      length: ship.length,
      style: isPicked ? 'selected' : 'shipMark',
      labels,
      action: { type: 'press', key: 'click', item },
    };
  });
  const first = Math.max(0, picked - room.rows + 1);
  const lines = shipList(ships.slice(first, first + room.rows), room, useLook()) ?? [];
  const more = { up: first > 0, down: first + room.rows < ships.length };
  return <Panel size={size} title={[span('Ships', 'strong')]} lines={lines} more={more} />;
}

export function PlacementScreen({ placement }: { placement: SeenPlacing }): ReactElement {
  const { match, draft, isLastFleet } = placement;
  const { scene } = useView();
  const preview = previewOf(draft, scene.bar.text);
  const who = isHotSeat(match) ? `${nameOf(match, draft.side)}, place` : 'Place';
  const invitation = `${who} your fleet, or press Enter to take ${isLastFleet ? 'your last one again' : 'it as it lies'}.`;
  const plan = useSeaPlan({ sea: draft.rules, focus: cursorOn(preview.ship), headline: [invitation] });
  const banner = invitationBanner(placement, scene.notes, plan);
  const told = [...scene.notes, ...(banner ? [] : linkStatusNotes(placement, scene.notes, { isRoomy: plan.boxedBar }))];
  const terms =
    rivalOf(match) === 'network' && told.length === 0 && !banner ? [note(termsLine(draft.rules), 'heading')] : [];
  const warning = rivalOf(match) === 'admiral' ? [note(ADMIRAL_WARNING, 'heading')] : [];
  const said = preview.problem ? [note(preview.problem, 'problem')] : [...told, ...terms, ...warning];
  const commands = [...(isOneRow(draft.rules) ? [] : ['rotate']), 'shuffle', 'accept'];
  const buttons = joinLines(
    commands.map((line) => [span(line, 'accent', { type: 'command', line })]),
    blank(3),
  );
  return (
    <SeaScreen
      plan={plan}
      header={{ match }}
      bar={{
        prompts: [
          `Enter a span such as ${exampleSpan(draft.rules, draft.rules.lengths[0])}, or "shuffle": `,
          'Span or command: ',
        ],
      }}
      headline={[note(invitation)]}
      headlineRequired={said.length === 0}
      notes={said}
      banner={banner}
    >
      <Ocean
        viewport={plan.ocean}
        title={[span(OWN_TITLE, 'accent')]}
        footer={buttons}
        tiles={tilesFor(draft, preview)}
        cursor={cursorOn(preview.ship)}
        takesMouse={true}
      />
      {plan.side && <ShipPanel draft={draft} size={plan.side} />}
    </SeaScreen>
  );
}
