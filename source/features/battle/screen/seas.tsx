import type { ReactElement } from 'react';
import type { Cell } from '../../../engine/cell';
import { lastCell } from '../../../engine/game';
import { inFull } from '../../../engine/referee';
import { isDuel, otherSide, type Side } from '../../../engine/turns';
import {
  isHotSeat,
  isOver,
  isRivalsTurn,
  isVolley,
  playerSeat,
  playerSide,
  rivalSeat,
  rivalShots,
  rulesOf,
  type SeenMatch,
  unansweredShots,
} from '../../../records/match';
import { evidenceOf, needsPicture, whyBest } from '../../../solver/reasons';
import { useView } from '../../../ui/components/context';
import { FleetPanel, fleetFooter } from '../../../ui/components/fleet';
import { labelWidth } from '../../../ui/components/frame';
import type { HeaderProps } from '../../../ui/components/header';
import { heatLegend } from '../../../ui/components/legend';
import { Ocean } from '../../../ui/components/ocean';
import { useSeaPlan } from '../../../ui/components/sea-screen';
import { type Line, span } from '../../../ui/layout/line';
import type { SeaPlan } from '../../../ui/layout/plan';
import type { Viewport } from '../../../ui/layout/viewport';
import { type Impact, withImpacts } from '../../../ui/sea/impacts';
import { asDamage, tilesOf, withAims, withBrackets, withEvidence, withPencilMarks } from '../../../ui/sea/tiles';
import { aimOf, typedCells } from '../controls/shots';
import type { SeenBattle } from '../state/seen';
import { oceanTitle, openingLines } from '../words/game';

type Props = { readonly battle: SeenBattle; readonly plan: SeaPlan };

export function useBattlePlan(battle: SeenBattle): SeaPlan {
  const { match } = battle;
  const rival = rivalSeat(match);
  const focus = aimOf(battle, useView().scene.bar.text);
  return useSeaPlan({
    sea: rulesOf(match),
    focus,
    ownFocus: rival && lastCell(rival),
    headline: isDuel(match) ? [''] : openingLines(match),
  });
}

export function battleHeader({ battle: { match }, plan }: Props): HeaderProps {
  return { match, counts: plan.own ? 'hits' : 'own ships' };
}

/** In a duel the sea that is being bombed is bright. A shot that is still landing keeps it so, or a quick reply would only flicker. */
function isInPlay(match: SeenMatch, shooter: Side, impacts: readonly Impact[]): boolean {
  if (!isDuel(match) || isOver(match)) return true;
  const isRivalLanding = !isHotSeat(match) && impacts.some(({ side }) => side === 1);
  return shooter === (isRivalLanding ? 1 : match.turn.side);
}

function titleOf(match: SeenMatch, owner: Side, isBright: boolean): Line {
  return [span(oceanTitle(match, owner), isBright ? 'accent' : 'muted')];
}

function hintEvidence({ match, advice, isHinted }: SeenBattle): readonly Cell[] {
  if (!isHinted || !advice?.choice || advice.volley) return [];
  const { sees } = playerSeat(match);
  const [best] = advice.choice.cells;
  const reason = whyBest(sees, advice, best);
  return needsPicture(reason) ? evidenceOf(sees, advice, reason, best) : [];
}

/** The ocean that the player bombs. */
export function TargetOcean({ battle, plan }: Props): ReactElement {
  const { scene, look, impacts } = useView();
  const { match } = battle;
  const { sees, shown, pencilMarks = [] } = playerSeat(match);
  const aim = aimOf(battle, scene.bar.text);
  const advice = battle.heat ? battle.advice : undefined;
  const typed = isVolley(match) ? typedCells(battle, scene.bar.text) : [];
  const marked = withPencilMarks(
    withEvidence(tilesOf(sees, shown, advice?.chances), hintEvidence(battle)),
    pencilMarks,
  );
  const sea = withImpacts(sees.rules, marked, impacts, playerSide(match));
  const tiles = withAims(sea, [...unansweredShots(match), ...battle.waiting, ...typed]);
  const isBright = isInPlay(match, playerSide(match), impacts);
  const hasFleetPanel = plan.side !== undefined && plan.own === undefined;
  const fleet = hasFleetPanel
    ? []
    : fleetFooter(isOver(match) ? inFull(sees, shown) : sees, labelWidth(plan.ocean.frame.columns));
  return (
    <Ocean
      viewport={plan.ocean}
      title={titleOf(match, otherSide(playerSide(match)), isBright)}
      footer={advice ? heatLegend(look, sees.rules, aim, advice.chances[aim], advice.margin) : fleet}
      tiles={withBrackets(tiles, isRivalsTurn(match) ? '{}' : '[]', [aim])}
      cursor={aim}
      takesMouse={true}
      isDim={!isBright}
    />
  );
}

type OwnProps = { readonly match: SeenMatch; readonly viewport: Viewport; readonly isAlone?: boolean };

export function OwnOcean({ match, viewport, isAlone }: OwnProps): ReactElement {
  const { impacts } = useView();
  const side = otherSide(playerSide(match));
  const { sees, shown } = match.seats[side];
  const isBright = isAlone || isInPlay(match, side, impacts);
  const tiles = withImpacts(
    sees.rules,
    isHotSeat(match) ? tilesOf(sees, shown) : asDamage(tilesOf(sees, shown)),
    impacts,
    side,
  );
  const lastShots = rivalShots(match).map((shot) => shot.cell);
  return (
    <Ocean
      viewport={viewport}
      title={titleOf(match, playerSide(match), isBright)}
      footer={fleetFooter(inFull(sees, shown), labelWidth(viewport.frame.columns))}
      tiles={withBrackets(tiles, '()', lastShots)}
      isDim={!isBright}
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
