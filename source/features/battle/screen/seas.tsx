import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { range } from '../../../common/numbers';
import { type Cell, columnName, isOneRow } from '../../../engine/cell';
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
import { FleetAndAnswers } from '../../../ui/components/answers';
import type { View } from '../../../ui/components/context';
import { useView } from '../../../ui/components/context';
import { fleetFooter } from '../../../ui/components/fleet';
import { labelWidth } from '../../../ui/components/frame';
import { heatLegend } from '../../../ui/components/legend';
import { Ocean } from '../../../ui/components/ocean';
import { Rows } from '../../../ui/components/rows';
import { useSeaPlan } from '../../../ui/components/sea-screen';
import { blank, clip, type Line, span } from '../../../ui/layout/line';
import type { SeaPlan } from '../../../ui/layout/plan';
import { type Viewport, widened } from '../../../ui/layout/viewport';
import { seaLines } from '../../../ui/sea/canvas';
import { type Impact, withImpacts } from '../../../ui/sea/impacts';
import {
  asDamage,
  type Tile,
  tilesOf,
  withAims,
  withBrackets,
  withEvidence,
  withPencilMarks,
} from '../../../ui/sea/tiles';
import type { SceneNote } from '../../../words/note';
import { aimOf, typedCells } from '../controls/shots';
import type { SeenBattle } from '../state/seen';
import { hitValues, seaValues } from '../words/description';
import { oceanTitle, openingLines } from '../words/game';
import { NO_SHOT } from '../words/log';
import { LogPanel } from './log';

type Props = { readonly battle: SeenBattle; readonly plan: SeaPlan };

/** A solo game on one row shows its two arrays, in place of the fleet's panel. */
export function hasArrays(match: SeenMatch): boolean {
  return isOneRow(rulesOf(match)) && !isDuel(match);
}

export function useBattlePlan(battle: SeenBattle): SeaPlan {
  const { match } = battle;
  const rival = rivalSeat(match);
  const { scene, aims } = useView();
  const focus = aimOf(battle, scene.bar.text);
  return useSeaPlan({
    sea: { ...rulesOf(match), hasArrays: hasArrays(match) },
    focus,
    ownFocus: rival && (aims?.at(0) ?? lastCell(rival)),
    isShared: isHotSeat(match),
    headline: isDuel(match) ? [''] : openingLines(match),
  });
}

/** In a duel the sea that is being bombed is bright. A shot that is still landing keeps it so, or a quick reply would only flicker. */
function isInPlay(match: SeenMatch, shooter: Side, impacts: readonly Impact[]): boolean {
  if (!isDuel(match) || isOver(match)) return true;
  const isRivalLanding = !isHotSeat(match) && impacts.some(({ side }) => side === 1);
  return shooter === (isRivalLanding ? 1 : match.turn.side);
}

function titleOf(match: SeenMatch, owner: Side, { isBright }: { isBright: boolean }): Line {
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
  const hasFleetPanel =
    plan.side !== undefined &&
    !plan.own &&
    !plan.ownSketch &&
    !hasArrays(match) &&
    (!isOver(match) || battle.isCardHidden);
  const fleet = hasFleetPanel
    ? []
    : fleetFooter(isOver(match) ? inFull(sees, shown) : sees, labelWidth(plan.ocean.frame.columns));
  return (
    <Ocean
      viewport={plan.ocean}
      title={titleOf(match, otherSide(playerSide(match)), { isBright })}
      footer={advice ? heatLegend(look, sees.rules, aim, advice.chances[aim], advice.margin) : fleet}
      tiles={isOver(match) ? tiles : withBrackets(tiles, isRivalsTurn(match) ? '{}' : '[]', [aim])}
      arrays={[
        { name: 'Hit:', values: hitValues(sees, scene.marksMisses) },
        { name: 'Sea:', values: shown.length > 0 ? seaValues(sees.rules, shown) : undefined },
      ]}
      cursor={isOver(match) ? undefined : aim}
      takesMouse={!isOver(match)}
      isDim={!isBright}
    />
  );
}

type OwnProps = { readonly match: SeenMatch; readonly viewport: Viewport; readonly isAlone?: boolean };

function ownTiles(match: SeenMatch, { impacts, aims = [] }: View): Tile[] {
  const side = otherSide(playerSide(match));
  const { sees, shown } = match.seats[side];
  const tiles = isHotSeat(match) ? tilesOf(sees, shown) : asDamage(tilesOf(sees, shown));
  const landed = withImpacts(sees.rules, tiles, impacts, side);
  return aims.length > 0
    ? withBrackets(landed, '[]', aims)
    : withBrackets(
        landed,
        '()',
        rivalShots(match).map(({ cell }) => cell),
      );
}

function ownFooter(match: SeenMatch, width: number): Line {
  const { sees, shown } = match.seats[otherSide(playerSide(match))];
  return fleetFooter(inFull(sees, shown), width);
}

export function OwnOcean({ match, viewport, isAlone }: OwnProps): ReactElement {
  const view = useView();
  const { impacts, aims } = view;
  const isBright = isAlone || isInPlay(match, otherSide(playerSide(match)), impacts);
  return (
    <Ocean
      viewport={viewport}
      title={titleOf(match, playerSide(match), { isBright })}
      footer={ownFooter(match, labelWidth(viewport.frame.columns))}
      tiles={ownTiles(match, view)}
      cursor={aims?.at(0)}
      isDim={!isBright}
    />
  );
}

/** The player's own sea without its frame, so that its rows line up with the other sea's numbers. */
function OwnSketch({ match, viewport, room }: OwnProps & { readonly room: number }): ReactElement {
  const view = useView();
  const { sea } = viewport;
  const width = Math.max(sea.width * viewport.cell.columns, room - 1);
  const letters = range(sea.width).map((column) => columnName(sea, column).padStart(viewport.cell.columns));
  const labelled = (line: Line): Line => [blank(1), ...clip(line, width)];
  const lines = [
    labelled(titleOf(match, playerSide(match), { isBright: false })),
    labelled([span(letters.join(''), 'muted')]),
    ...seaLines(viewport, ownTiles(match, view), view.look),
    labelled(ownFooter(match, width)),
  ];
  return <Rows lines={lines} />;
}

/** What goes with the bombed ocean: the player's own in a duel, or else the fleet. */
export function SidePanel({ battle, plan: { own, ownSketch, side, log } }: Props): ReactElement | undefined {
  const { match } = battle;
  const { sees, shown } = playerSeat(match);
  if (ownSketch) return <OwnSketch match={match} viewport={ownSketch} room={side?.columns ?? 0} />;
  if (!own) {
    const known = inFull(sees, isOver(match) ? shown : []);
    return side && !hasArrays(match) ? (
      <FleetAndAnswers sees={known} answers={sees.answers} size={side} title="Last shots" whileEmpty={NO_SHOT} />
    ) : undefined;
  }
  return (
    <Box flexDirection="column">
      <OwnOcean match={match} viewport={log?.isUnder ? widened(own, log.columns) : own} />
      {log?.isUnder && <LogPanel battle={battle} size={log} />}
    </Box>
  );
}

/** The seas, and the log where it has a column of its own. */
export function WithLog({ battle, plan: { log, ocean }, children }: Props & { children: ReactNode }): ReactElement {
  return (
    <Box columnGap={1}>
      <Box flexDirection={isOneRow(ocean.sea) ? 'column' : 'row'} columnGap={1}>
        {children}
      </Box>
      {log && !log.isUnder && <LogPanel battle={battle} size={log} />}
    </Box>
  );
}

/** Chat that the log shows is left out of the messages. */
export function withoutLoggedChat(notes: readonly SceneNote[], isLogShown: boolean): SceneNote[] {
  return notes.filter(({ tone }) => tone !== 'chat' || !isLogShown);
}
