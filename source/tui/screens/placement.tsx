import type { ReactElement } from 'react';
import { cellsOf } from '../../engine/cell';
import { parseSpan, type Ship, spanName } from '../../engine/ship';
import { nameOf } from '../../messages/duel';
import { OWN_TITLE } from '../../messages/game';
import { note } from '../../messages/note';
import { isHotSeat, type SeenMatch } from '../../records/match';
import { type Draft, liftProblem, pickedShip } from '../../session/modes/placement/draft';
import { shipMovedBy } from '../../session/modes/placement/spans';
import type { Placement } from '../../session/state';
import { hull } from '../components/fleet';
import { Panel } from '../components/frame';
import { Ocean } from '../components/ocean';
import { SeaScreen, useSeaPlan } from '../components/sea-screen';
import { useView } from '../context';
import { type Line, span } from '../layout/line';
import type { Size } from '../layout/viewport';
import { sceneNotes } from '../notes';
import { shipShades, type Tile, tileOf } from '../tiles';

/** The ship in hand, which of the fleet it stands for, and why it cannot stay there. */
type Preview = { readonly ship: Ship; readonly index: number | undefined; readonly problem: string | undefined };

const CLASH_TILE: Tile = { mark: 'x', text: 'x', style: 'clash', brackets: '[]' };

function previewOf(draft: Draft, typed: string): Preview {
  const typedSpan = typed.includes('-') ? parseSpan(draft.rules, typed) : undefined;
  if (!typedSpan?.ok) return { ship: pickedShip(draft), index: draft.picked, problem: liftProblem(draft) };
  const index = shipMovedBy(draft, typedSpan.value);
  return {
    ship: typedSpan.value,
    index: index.ok ? index.value : undefined,
    problem: index.ok ? undefined : index.error,
  };
}

function tilesFor({ rules, fleet }: Draft, { ship, index, problem }: Preview): Tile[] {
  const others = shipShades(
    rules,
    fleet.filter((_, other) => other !== index),
  );
  const inHand: Tile = problem ? CLASH_TILE : { ...tileOf('ship', 'cursor'), brackets: '[]' };
  return cellsOf(rules).map((cell) =>
    ship.includes(cell) ? inHand : tileOf(others.has(cell) ? 'ship' : 'untried', others.get(cell)),
  );
}

function ShipList({ draft, size }: { draft: Draft; size: Size }): ReactElement {
  const { rules, fleet, picked } = draft;
  const lines = fleet.map((ship, index): Line => {
    const name = spanName(rules, index === picked ? pickedShip(draft) : ship);
    return [
      span(
        `${index === picked ? '›' : ' '} ${hull(ship.length).padEnd(6)}${name} `,
        index === picked ? 'cursor' : 'plain',
      ),
    ];
  });
  const first = Math.max(0, picked - (size.rows - 3));
  const more = { up: first > 0, down: first + size.rows - 2 < lines.length };
  return <Panel size={size} title={[span('Ships', 'strong')]} lines={lines.slice(first)} more={more} />;
}

export function PlacementScreen({ placement: { match, draft } }: { placement: Placement<SeenMatch> }): ReactElement {
  const { scene } = useView();
  const preview = previewOf(draft, scene.bar.text);
  const who = isHotSeat(match) ? `${nameOf(match, draft.side)}, place` : 'Place';
  const invitation = `${who} your fleet, or press Enter to take it as it lies.`;
  const plan = useSeaPlan({ sea: draft.rules, focus: preview.ship[0], headline: [invitation] });
  const said = preview.problem ? [note(preview.problem, 'refusal')] : sceneNotes(scene);
  return (
    <SeaScreen
      plan={plan}
      header={{ match }}
      bar={{ prompts: ['Enter spans, "rotate" or "shuffle": ', 'Span or command: '] }}
      headline={[note(invitation)]}
      headlineRequired={said.length === 0}
      notes={said}
    >
      <Ocean
        viewport={plan.ocean}
        title={[span(OWN_TITLE, 'accent')]}
        footer={[]}
        tiles={tilesFor(draft, preview)}
        cursor={preview.ship[0]}
        takesMouse={true}
      />
      {plan.side && <ShipList draft={draft} size={plan.side} />}
    </SeaScreen>
  );
}
