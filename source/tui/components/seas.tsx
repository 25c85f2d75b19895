import type { ReactElement } from 'react';
import { lastCell } from '../../engine/game';
import { inFull } from '../../engine/referee';
import { otherSide } from '../../engine/turns';
import { oceanTitle, openingLines } from '../../messages/battle/game';
import {
  isOver,
  playerSeat,
  playerSide,
  rivalSeat,
  rivalShots,
  rulesOf,
  type SeenMatch,
  unansweredShots,
} from '../../records/match';
import { aimOf, typedCells } from '../../session/modes/battle/shots';
import { isVolley } from '../../session/modes/battle/volley';
import type { Battle } from '../../session/state';
import { useView } from '../context';
import { span } from '../layout/line';
import type { SeaPlan } from '../layout/plan';
import type { Viewport } from '../layout/viewport';
import { withImpacts } from '../sea/impacts';
import { tilesOf, withAims, withBrackets, withPencilMarks } from '../sea/tiles';
import { FleetPanel, fleetFooter } from './fleet';
import { labelWidth } from './frame';
import type { HeaderProps } from './header';
import { heatLegend } from './legend';
import { Ocean } from './ocean';
import { useSeaPlan } from './sea-screen';

type Props = { readonly battle: Battle<SeenMatch>; readonly plan: SeaPlan };

export function useBattlePlan(battle: Battle<SeenMatch>): SeaPlan {
  const { match } = battle;
  const rival = rivalSeat(match);
  const focus = aimOf(battle, useView().scene.bar.text);
  return useSeaPlan({ sea: rulesOf(match), focus, ownFocus: rival && lastCell(rival), headline: openingLines(match) });
}

export function battleHeader({ battle: { match }, plan }: Props): HeaderProps {
  return { match, counts: plan.own ? 'hits' : 'own ships' };
}

/** The ocean that the player bombs. */
export function TargetOcean({ battle, plan }: Props): ReactElement {
  const { scene, look, impacts } = useView();
  const { match } = battle;
  const { sees, shown, pencilMarks = [] } = playerSeat(match);
  const aim = aimOf(battle, scene.bar.text);
  const advice = battle.heat ? battle.advice : undefined;
  const typed = isVolley(match) ? typedCells(battle, scene.bar.text) : [];
  const marked = withPencilMarks(tilesOf(sees, shown, advice?.chances), pencilMarks);
  const sea = withImpacts(sees.rules, marked, impacts, playerSide(match));
  const tiles = withAims(sea, [...unansweredShots(match), ...battle.waiting, ...typed]);
  const hasFleetPanel = plan.side !== undefined && plan.own === undefined;
  const fleet = hasFleetPanel
    ? []
    : fleetFooter(isOver(match) ? inFull(sees, shown) : sees, labelWidth(plan.ocean.frame.columns));
  return (
    <Ocean
      viewport={plan.ocean}
      title={[span(oceanTitle(match, otherSide(playerSide(match))), 'accent')]}
      footer={advice ? heatLegend(look, sees.rules, aim, advice.chances[aim], advice.margin) : fleet}
      tiles={withBrackets(tiles, '[]', [aim])}
      cursor={aim}
      takesMouse={true}
    />
  );
}

export function OwnOcean({ match, viewport }: { match: SeenMatch; viewport: Viewport }): ReactElement {
  const { impacts } = useView();
  const side = otherSide(playerSide(match));
  const { sees, shown } = match.seats[side];
  const lastShots = rivalShots(match).map((shot) => shot.cell);
  return (
    <Ocean
      viewport={viewport}
      title={[span(oceanTitle(match, playerSide(match)), 'strong')]}
      footer={fleetFooter(inFull(sees, shown), labelWidth(viewport.frame.columns))}
      tiles={withBrackets(withImpacts(sees.rules, tilesOf(sees, shown), impacts, side), '()', lastShots)}
    />
  );
}

/** What goes with the bombed ocean: the player's own in a duel, or else the fleet. */
export function SidePanel({ battle: { match }, plan: { own, side } }: Props): ReactElement | undefined {
  const { sees, shown } = playerSeat(match);
  return own ? (
    <OwnOcean match={match} viewport={own} />
  ) : (
    side && <FleetPanel sees={inFull(sees, isOver(match) ? shown : [])} size={side} />
  );
}
