import type { ReactElement } from 'react';
import { isOneRow, type Sea } from '../../engine/cell';
import { otherSide } from '../../engine/duel';
import { aimOf } from '../../session/aiming';
import { isOver, playerGame, playerSide, rivalGame, rivalOf, rivalVolley } from '../../session/match';
import { heatAdvice } from '../../session/pending';
import { playerName } from '../../session/words/duel';
import { OCEAN_TITLE, OWN_TITLE } from '../../session/words/game';
import { span } from '../line';
import { tilesOf, withCursorAt, withPointersAt } from '../tiles';
import type { View } from '../view';
import { fleetFooter } from './fleet';
import { labelWidth } from './frame';
import { heatLegend } from './legend';
import { Ocean } from './ocean';
import { Panels } from './panels';

function oceanTitle(sea: Sea): string {
  return isOneRow(sea) ? '<<MiniBattleship>>' : OCEAN_TITLE;
}

/** The ocean that the player bombs. */
export function TargetOcean({ view: { state, layout, look } }: { view: View }): ReactElement {
  const { match } = state;
  const game = playerGame(match);
  const aim = aimOf(state);
  const advice = heatAdvice(state);
  const showShips = state.shown || isOver(match) || match.assists.includes('reveal');
  const hasFleetPanel = layout.side !== undefined && layout.own === undefined;
  const fleet = hasFleetPanel ? [] : fleetFooter(game, labelWidth(layout.ocean.frame.columns));
  const title =
    rivalOf(match) === 'human' ? `<<${playerName(otherSide(playerSide(match)))}'s Ocean>>` : oceanTitle(game.rules);
  return (
    <Ocean
      viewport={layout.ocean}
      title={[span(title, 'accent')]}
      footer={advice ? heatLegend(look, game.rules, aim, advice.chances[aim], advice.layouts !== null) : fleet}
      tiles={withCursorAt(tilesOf(game, showShips, advice?.chances), aim)}
      cursor={aim}
    />
  );
}

/** What goes with it: the player's own ocean in a duel, or else the panels. */
export function Companion({ view: { state, layout } }: { view: View }): ReactElement | undefined {
  const { own, side } = layout;
  const game = rivalGame(state.match);
  if (!own || !game) return side && <Panels game={playerGame(state.match)} size={side} />;
  return (
    <Ocean
      viewport={own}
      title={[
        span(
          rivalOf(state.match) === 'human' ? `<<${playerName(playerSide(state.match))}'s Ocean>>` : OWN_TITLE,
          'strong',
        ),
      ]}
      footer={fleetFooter(game, labelWidth(own.frame.columns))}
      tiles={withPointersAt(
        tilesOf(game, true),
        rivalVolley(state.match).map((shot) => shot.cell),
      )}
    />
  );
}
