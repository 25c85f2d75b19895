import type { ReactElement } from 'react';
import { printable, shorten } from '../../common/text';
import { hitCount, shipsAfloat } from '../../engine/observation';
import { inFull } from '../../engine/referee';
import { placeCount } from '../../engine/rules';
import { isDuel } from '../../engine/turns';
import {
  isAssisted,
  isHotSeat,
  isOver,
  isRivalsTurn,
  playerSeat,
  rivalSeat,
  rulesOf,
  type SeenMatch,
  stageOf,
} from '../../records/match';
import { hasFlaw } from '../../records/verdict';
import { matchTitle, rulesTitle, seriesLine, turnWords } from '../../words/game';
import { blank, firstThatFits, joinLines, type Line, span, spread, widthOf } from '../layout/line';
import { LEAST_SIZE } from '../layout/plan';
import { inCharset } from '../theme/theme';
import { useView, type View } from './context';
import { Row } from './rows';

const LONGEST_SEED = 16;

export type HeaderProps = {
  readonly match?: SeenMatch;
  /** For a screen without a game. */
  readonly title?: string;
  readonly remark?: string;
  readonly clock?: string;
  /** What stands beside the number of shots. Without it there are no counters. */
  readonly counts?: 'hits' | 'own ships';
};

function counter(label: string, value: string | number): Line {
  return [span(`${label} `, 'muted'), span(String(value), 'strong')];
}

/** From the fullest to the barest. */
function counters({ match, counts, clock }: HeaderProps): Line[] {
  if (!match || !counts) return [clock ? [span(clock, 'muted')] : []];
  const { sees, shotCount } = playerSeat(match);
  const rival = counts === 'own ships' ? rivalSeat(match) : undefined;
  const shots = counter('Shots', shotCount);
  const ofAll = (between: string): Line => counter('Hits', `${hitCount(sees)}${between}${placeCount(sees.rules)}`);
  const own = rival && counter('Your ships', shipsAfloat(inFull(rival.sees, rival.shown)));
  return [joinLines([shots, own ?? ofAll(' of ')], blank(3)), joinLines([shots, own ?? ofAll('/')], blank(1))];
}

/** Whose turn it is and whether the link is up. A local duel's turn is here only where there is no room for a headline. */
function duelFlags({ scene: { game }, window }: View, match: SeenMatch): Line[] {
  const rival = game?.match.id === match.id ? game.rival : undefined;
  if (!rival || (isOver(match) && rival.isGone)) return [];
  const { link } = rival;
  const words = turnWords(match).toLowerCase();
  const turn = span(
    isRivalsTurn(match) && words !== 'waiting' ? 'their turn' : words,
    isRivalsTurn(match) ? 'strong' : 'accent',
  );
  const turns = stageOf(match) === 'playing' && !isOver(match) ? [[turn]] : [];
  if (link === 'none')
    return window.rows <= LEAST_SIZE.rows && playerSeat(match).shotCount > 0 && !isHotSeat(match) ? turns : [];
  return [
    ...turns,
    [{ up: span('link up', 'good'), down: span('link down', 'bad'), 'not yet': span('no link yet', 'muted') }[link]],
  ];
}

function titles(view: View, { match, title: name, remark }: HeaderProps): Line[] {
  const { scene, look } = view;
  const brand = [span('BATTLESHIP', 'accent')];
  if (!match) {
    const flag = remark ? [span(`  ${remark}`, 'bad')] : [];
    return name
      ? [
          [...brand, span(`  ${name}`, 'strong'), ...flag],
          [span(name, 'strong'), ...flag],
        ]
      : [brand];
  }
  const rules = rulesOf(match);
  const title = [span(matchTitle(match), 'strong')];
  const seed = [span(inCharset(look, `seed ${shorten(printable(match.seed), LONGEST_SEED)}`), 'muted')];
  const game = scene.game?.match.id === match.id ? scene.game : undefined;
  const flaws = [
    isAssisted(match) ? 'assisted' : hasFlaw(match, 'replayed') && 'replay',
    game && scene.isUnsaved && 'not saved',
  ];
  const flags = [...duelFlags(view, match), ...flaws.flatMap((flaw) => (flaw ? [[span(flaw, 'bad')]] : []))];
  const series = game?.series ? [[span(seriesLine(match, game.series), 'good')]] : [];
  return [
    [brand, title, ...(match.daily || isDuel(match) ? series : [seed]), ...flags],
    [...(series.length > 0 ? [] : [brand]), title, ...series, ...flags],
    ...series.map((score) => [score, ...flags]),
    [title, ...flags],
    [[span(match.daily ? 'Daily' : rulesTitle(rules).split(' ')[0], 'strong')], ...flags],
    flags,
  ].map((parts) => joinLines(parts, blank(2)));
}

export function Header({ width, ...props }: HeaderProps & { width: number }): ReactElement {
  const view = useView();
  const lefts = titles(view, props);
  const rights = counters(props);
  // The link's flags go before the counters.
  const hasLink = view.scene.game?.rival?.isPeer;
  const room = hasLink ? Math.min(width / 2, width - widthOf(lefts[lefts.length - 1]) - 1) : width / 2;
  const right = firstThatFits(hasLink ? [...rights, []] : rights, room);
  const left = firstThatFits(lefts, width - widthOf(right) - 1);
  return <Row line={spread(left, right, width)} />;
}
