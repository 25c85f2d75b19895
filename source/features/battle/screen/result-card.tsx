import type { ReactElement } from 'react';
import { readyValue } from '../../../common/result';
import { isOneRow } from '../../../engine/cell';
import { allSunk, shipsAfloat } from '../../../engine/observation';
import { inFull } from '../../../engine/referee';
import {
  isHotSeat,
  nameOf,
  playerSeat,
  playerSide,
  rivalSeat,
  rulesOf,
  type SeenSeat,
  type Wins,
} from '../../../records/match';
import { bannerLines, figure, stepLines } from '../../../ui/components/card';
import { useView } from '../../../ui/components/context';
import { listedFleet, shipList } from '../../../ui/components/fleet';
import { innerSize, Panel } from '../../../ui/components/frame';
import { flow, type Line, span, wrap } from '../../../ui/layout/line';
import type { Size } from '../../../ui/layout/viewport';
import { seriesLine } from '../../../words/game';
import { luckWords } from '../../../words/odds';
import type { SeenBattle } from '../state/seen';
import { endArrays } from '../words/description';
import { ADMIRAL_REMEMBERED } from '../words/duel';
import { recordLine } from '../words/records';
import { verdict } from '../words/result';

function sunkOf(seat: SeenSeat): string {
  const sees = inFull(seat.sees, seat.shown);
  const ships = sees.rules.lengths.length;
  return `${ships - shipsAfloat(sees)} of ${ships}`;
}

/** Skill comes first, since the number of shots is mostly luck. */
function figures({ match, judgement }: SeenBattle, series: Wins | undefined): Line[] {
  const side = playerSide(match);
  const seat = match.seats[side];
  const rival = rivalSeat(match);
  const [review, par] = [readyValue(judgement.reviews[side]), readyValue(judgement.pars[side])];
  const isJudged = judgement.reviews[side].status !== 'unavailable' && seat.shotCount > 0;
  const scores = review
    ? [figure('Skill', String(Math.round(review.skill)), 'of 100'), figure('Luck', luckWords(review))]
    : [figure('Skill', '...'), figure('Luck', '...')];
  return [
    ...(series ? [figure('Series', seriesLine(match, series))] : []),
    ...(isHotSeat(match) && !series ? [[span(`The figures of ${nameOf(match, side)}`, 'muted')]] : []),
    ...(isJudged ? scores : []),
    figure(
      isOneRow(seat.sees.rules) ? 'Guesses' : 'Shots',
      String(seat.shotCount),
      par && allSunk(seat.sees) ? `the coach took ${par}` : '',
    ),
    ...(rival ? [figure('Sunk', `${sunkOf(seat)},`, `lost ${sunkOf(rival)}`)] : []),
  ];
}

/** The verdict, the figures and what to do next. The gaps between them go first where rows are few. */
export function ResultCard({ battle, size }: { battle: SeenBattle; size: Size }): ReactElement {
  const { scene, look } = useView();
  const { match } = battle;
  const standing = readyValue(battle.standing);
  const { columns, rows } = innerSize(size);
  const seat = playerSeat(match);
  const record = battle.wasRemembered ? ADMIRAL_REMEMBERED : standing && recordLine(match, standing, scene.isUnsaved);
  const arrays = isOneRow(rulesOf(match)) ? endArrays(seat).filter(({ length }) => length <= columns) : [];
  const facts = [
    arrays.flatMap((text) => wrap(text, columns)),
    arrays.length > 0 ? flow(figures(battle, scene.game?.series), 3, columns) : figures(battle, scene.game?.series),
    record ? wrap(record, columns, 'strong') : [],
  ].filter((part) => part.length > 0);
  const left = rows - facts.flat().length;
  const banner = left > 1 ? bannerLines(verdict(match), columns, left >= 10 ? 3 : 1) : [];
  const next = stepLines(battle.nextSteps, battle.chosen, { columns, rows: left - banner.length });
  const hulls =
    shipList(
      listedFleet(inFull(seat.sees, seat.shown)),
      { columns, rows: left - banner.length - next.length - 4 },
      look,
    ) ?? [];
  const parts = [banner, ...facts, arrays.length > 0 ? [] : hulls, next].filter((part) => part.length > 0);
  const gaps = rows - parts.flat().length;
  const lines = parts.flatMap((part, index) => (index > 0 && parts.length - index <= gaps ? [[], ...part] : part));
  return <Panel size={size} title={[span('Result', 'strong')]} lines={lines} />;
}
