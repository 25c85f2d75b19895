import type { ReactElement } from 'react';
import { printable, shorten } from '../../common/text';
import { hitCount } from '../../engine/observation';
import { placeCount } from '../../engine/rules';
import { isDuel } from '../../engine/turns';
import {
  isAssisted,
  isHotSeat,
  isOver,
  isRivalsTurn,
  playerSeat,
  rulesOf,
  type SeenMatch,
  stageOf,
} from '../../records/match';
import { missesToSpare, targetOf } from '../../records/target';
import { hasFlaw } from '../../records/verdict';
import { matchTitle, rulesTitle, seriesLine, shortName, turnWords } from '../../words/game';
import { blank, firstThatFits, fit, joinLines, type Line, span, widthOf } from '../layout/line';
import { inCharset } from '../theme/theme';
import { useView, type View } from './context';
import { Row } from './rows';

const LONGEST_SEED = 16;
const ITEM_GAP = 2;
/** The counters leave this much for the game's name. */
const LEAST_TITLE = 9;

export type HeaderProps = {
  readonly match?: SeenMatch;
  /** For a screen without a game. */
  readonly title?: string;
  readonly remark?: string;
  readonly clock?: string;
  /** For a screen that does not say in a headline whose turn it is. */
  readonly saysTurn?: boolean;
  /** The shots, the hits and the target. */
  readonly hasCounters?: boolean;
};

function counter(label: string, value: string | number): Line {
  return [span(`${label} `, 'muted'), span(String(value), 'strong')];
}

/** The target warns once the misses to spare are down to this share of it. */
const SHARE_TO_WARN = 0.1;

/** The target with its warning in full, and in brief. */
function targetLines(match: SeenMatch): Line[] {
  const target = targetOf(match);
  if (!target) return [];
  const spare = missesToSpare(match, target);
  const figure = counter(target.kind === 'par' ? 'Par' : 'Beat', target.shots);
  if (isOver(match) || spare > Math.ceil(SHARE_TO_WARN * target.shots)) return [figure];
  const warnings = spare < 0 ? [' missed', ' gone'] : [`, ${spare} to spare`, `, ${spare} left`];
  return warnings.map((text) => [...figure, span(text, spare < 0 ? 'bad' : 'hit')]);
}

/** From the fullest to the barest. */
function counters({ match, hasCounters, clock }: HeaderProps): Line[] {
  if (!match || !hasCounters) return [clock ? [span(clock, 'muted')] : []];
  const { sees, shotCount } = playerSeat(match);
  const all = placeCount(sees.rules);
  const shots = counter('Shots', shotCount);
  const row = (...parts: Line[]): Line =>
    joinLines(
      parts.filter(({ length }) => length > 0),
      blank(ITEM_GAP),
    );
  if (isDuel(match)) {
    const sides = (longest: number, ofAll: string): Line[] =>
      ([0, 1] as const).map((side) =>
        counter(
          shorten(shortName(match, side).replace('Player ', longest < 8 ? 'P' : '$&'), longest),
          `${hitCount(match.seats[side].sees)}${ofAll}`,
        ),
      );
    return [
      row(shots, [span(' Hits:', 'muted')], ...sides(16, `/${all}`)),
      row(shots, ...sides(8, `/${all}`)),
      row(...sides(7, `/${all}`)),
      row(...sides(7, '')),
    ];
  }
  const hits = (between: string): Line => counter('Hits', `${hitCount(sees)}${between}${all}`);
  const [target = [], brief = target] = targetLines(match);
  return [
    row(shots, target, hits(' of ')),
    row(shots, target, hits('/')),
    row(shots, target),
    row(shots, brief),
    shots,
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
    ...(match.daily || isDuel(match) ? [] : [[title, seed, ...flags]]),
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
  const right = firstThatFits([...rights, []], Math.min(width - LEAST_TITLE, width - flags - ITEM_GAP));
  const left = firstThatFits(lefts, width - (right.length > 0 ? widthOf(right) + ITEM_GAP : 0));
  return <Row line={[...fit(left, width - widthOf(right)), ...right]} />;
}
