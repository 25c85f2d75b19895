import type { ReactElement } from 'react';
import { cellsOf } from '../../engine/cell';
import { parseSpan, type Ship, spanName } from '../../engine/ship';
import { rivalOf } from '../../session/match';
import { liftProblem, type Placing, pickedShip, shipMovedBy } from '../../session/placing';
import { note } from '../../session/state';
import { playerName } from '../../session/words/duel';
import { OWN_TITLE } from '../../session/words/game';
import { hull } from '../components/fleet';
import { Frame } from '../components/frame';
import { notesOf } from '../components/messages';
import { Ocean } from '../components/ocean';
import { SeaScreen } from '../components/sea-screen';
import { type Line, span } from '../line';
import { shipShades, type Tile, tileOf } from '../tiles';
import type { View } from '../view';
import type { Size } from '../viewport';

/** The ship in hand, which of the fleet it stands for, and why it cannot stay there. */
type Preview = { readonly ship: Ship; readonly index: number | undefined; readonly problem: string | undefined };

const CLASH_TILE: Tile = { mark: 'x', text: 'x', style: 'clash', brackets: '[]' };

function previewOf(placing: Placing, typed: string): Preview {
  const typedSpan = typed.includes('-') ? parseSpan(placing.rules, typed) : undefined;
  if (!typedSpan?.ok) return { ship: pickedShip(placing), index: placing.picked, problem: liftProblem(placing) };
  const index = shipMovedBy(placing, typedSpan.value);
  return {
    ship: typedSpan.value,
    index: index.ok ? index.value : undefined,
    problem: index.ok ? undefined : index.error,
  };
}

function tilesFor({ rules, fleet }: Placing, { ship, index, problem }: Preview): Tile[] {
  const others = shipShades(
    rules,
    fleet.filter((_, other) => other !== index),
  );
  const inHand: Tile = problem ? CLASH_TILE : { ...tileOf('ship', 'cursor'), brackets: '[]' };
  return cellsOf(rules).map((cell) =>
    ship.includes(cell) ? inHand : tileOf(others.has(cell) ? 'ship' : 'untried', others.get(cell)),
  );
}

function ShipList({ placing, size }: { placing: Placing; size: Size }): ReactElement {
  const { rules, fleet, picked } = placing;
  const lines = fleet.map((ship, index): Line => {
    const name = spanName(rules, index === picked ? pickedShip(placing) : ship);
    return [
      span(
        `${index === picked ? '›' : ' '} ${hull(ship.length).padEnd(6)}${name} `,
        index === picked ? 'cursor' : 'plain',
      ),
    ];
  });
  const first = Math.max(0, picked - (size.rows - 3));
  const more = { up: first > 0, down: first + size.rows - 2 < lines.length };
  return <Frame size={size} title={[span('Ships', 'strong')]} lines={lines.slice(first)} more={more} />;
}

export function PlacingScreen({ view, placing }: { view: View; placing: Placing }): ReactElement {
  const { state, layout } = view;
  const preview = previewOf(placing, state.bar.text);
  const who = rivalOf(state.match) === 'human' ? `${playerName(placing.side)}, place` : 'Place';
  const invitation = `${who} your fleet, or press Enter to take it as it lies.`;
  const said = preview.problem ? [note(preview.problem, 'refusal')] : notesOf(view);
  return (
    <SeaScreen
      view={view}
      headline={[note(invitation)]}
      insists={said.length === 0}
      ocean={
        <Ocean
          viewport={layout.ocean}
          title={[span(OWN_TITLE, 'accent')]}
          footer={[]}
          tiles={tilesFor(placing, preview)}
          cursor={preview.ship[0]}
        />
      }
      side={layout.side && <ShipList placing={placing} size={layout.side} />}
      notes={said}
    />
  );
}
