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
import { blank, firstThatFits, fit, joinLines, type Line, span, widthOf } from '../layout/line';
import { inCharset } from '../theme/theme';
import { useView, type View } from './context';
import { Row } from './rows';

const LONGEST_SEED = 16;
const ITEM_GAP = 2;

export type HeaderProps = {
  readonly match?: SeenMatch;
  /** For a screen without a game. */
  readonly title?: string;
  readonly remark?: string;
  readonly clock?: string;
  /** For a screen that does not say in a headline whose turn it is. */
  readonly saysTurn?: boolean;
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
  return [
    joinLines([shots, own ?? ofAll(' of ')], blank(3)),
    joinLines([shots, own ?? ofAll('/')], blank(ITEM_GAP)),
    own ?? ofAll('/'),
  ];
}

/** Whose turn it is and whether the link is up. */
function duelFlags({ scene: { game } }: View, match: SeenMatch, saysTurn: boolean): Line[] {
  const rival = game?.match.id === match.id ? game.rival : undefined;
  if (!rival || (isOver(match) && rival.isGone)) return [];
  const { link } = rival;
  const words = turnWords(match).toLowerCase();
  const turn = span(
    isRivalsTurn(match) && words !== 'waiting' ? 'their turn' : words,
    isRivalsTurn(match) ? 'strong' : 'accent',
  );
  const turns = saysTurn && stageOf(match) === 'playing' && !isOver(match) ? [[turn]] : [];
  if (link === 'none') return playerSeat(match).shotCount > 0 && !isHotSeat(match) ? turns : [];
  return [
    ...turns,
    [{ up: span('link up', 'good'), down: span('link down', 'bad'), 'not yet': span('no link yet', 'muted') }[link]],
  ];
}

function flagsOf(view: View, match: SeenMatch, saysTurn: boolean): Line[] {
  const { game, isUnsaved } = view.scene;
  const flaws = [
    isAssisted(match) ? 'assisted' : hasFlaw(match, 'replayed') && 'replay',
    game?.match.id === match.id && isUnsaved && 'not saved',
  ];
  return [...duelFlags(view, match, saysTurn), ...flaws.flatMap((flaw) => (flaw ? [[span(flaw, 'bad')]] : []))];
}

function titles(view: View, { match, title: name, remark, saysTurn = false }: HeaderProps): Line[] {
  const { scene, look } = view;
  const brand = [span('BATTLESHIP', 'accent')];
  if (!match) {
    const flag = remark ? [blank(ITEM_GAP), span(remark, 'bad')] : [];
    return name
      ? [
          [...brand, span(`  ${name}`, 'strong'), ...flag],
          [span(name, 'strong'), ...flag],
          [span(name.split(':')[0], 'strong'), ...flag],
          flag,
        ]
      : [brand];
  }
  const rules = rulesOf(match);
  const title = [span(matchTitle(match), 'strong')];
  const seed = [span(inCharset(look, `seed ${shorten(printable(match.seed), LONGEST_SEED)}`), 'muted')];
  const game = scene.game?.match.id === match.id ? scene.game : undefined;
  const flags = flagsOf(view, match, saysTurn);
  const series = game?.series ? [[span(seriesLine(match, game.series), 'good')]] : [];
  return [
    [brand, title, ...(match.daily || isDuel(match) ? series : [seed]), ...flags],
    [...(series.length > 0 ? [] : [brand]), title, ...series, ...flags],
    ...series.map((score) => [score, ...flags]),
    [title, ...flags],
    [[span(match.daily ? 'Daily' : rulesTitle(rules).split(' ')[0], 'strong')], ...flags],
    ...flags.map((_, dropped) => flags.slice(0, flags.length - dropped)),
    [],
  ].map((parts) => joinLines(parts, blank(ITEM_GAP)));
}

export function Header({ width, ...props }: HeaderProps & { width: number }): ReactElement {
  const view = useView();
  const lefts = titles(view, props);
  const rights = counters(props);
  // Whole items are dropped, and the flags are kept longer than the counters.
  const flags = props.match
    ? widthOf(joinLines(flagsOf(view, props.match, props.saysTurn ?? false), blank(ITEM_GAP)))
    : 0;
  const right = firstThatFits([...rights, []], Math.min(width / 2, width - flags - ITEM_GAP));
  const left = firstThatFits(lefts, width - (right.length > 0 ? widthOf(right) + ITEM_GAP : 0));
  return <Row line={[...fit(left, width - widthOf(right)), ...right]} />;
}
