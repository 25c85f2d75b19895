import type { ReactElement } from 'react';
import { hitCount, placeCount, shipsAfloat } from '../../engine/game';
import { printable, shorten } from '../../engine/text';
import { isAssisted, type Match, playerGame, rivalGame, rivalOf, rulesOf, termsOf } from '../../session/match';
import { rulesTitle } from '../../session/words/game';
import { blank, firstThatFits, joined, type Line, span, spread, widthOf } from '../line';
import { type View, worded } from '../view';
import { Row } from './rows';

const LONGEST_SEED = 16;

function counter(label: string, value: string | number): Line {
  return [span(`${label} `, 'muted'), span(String(value), 'strong')];
}

/** From the fullest to the barest. */
function counters({ state, screen, layout }: View, match: Match): Line[] {
  if (screen === 'setup' || screen === 'stats' || (screen !== 'review' && state.phase.kind !== 'battle')) return [[]];
  const game = playerGame(match);
  const rival = rivalGame(match);
  const shots = counter('Shots', game.shotCount);
  const ofAll = (between: string): Line => counter('Hits', `${hitCount(game)}${between}${placeCount(game.rules)}`);
  const own = rival && !layout.own && screen !== 'review' ? counter('Your ships', shipsAfloat(rival)) : undefined;
  return [joined([shots, own ?? ofAll(' of ')], blank(3)), joined([shots, own ?? ofAll('/')], blank(1))];
}

function titles(view: View, match: Match): Line[] {
  const rival = rivalOf(match);
  const versus = rival === 'human' ? ', two players' : rival ? ` vs ${rival}` : '';
  const name = match.daily ? `Daily ${match.daily.date}` : rulesTitle(rulesOf(match)) + versus;
  const brand = [span('BATTLESHIP', 'accent')];
  const title = [span(name + (termsOf(match).salvo ? ', salvo' : ''), 'strong')];
  const seed = [span(worded(view.look, `seed ${shorten(printable(match.seed), LONGEST_SEED)}`), 'muted')];
  const flaws = [isAssisted(match) && 'assisted', view.state.unsaved && match === view.state.match && 'not saved'];
  const flags = flaws.flatMap((flaw) => (flaw ? [[span(flaw, 'bad')]] : []));
  const isAboutGame = view.screen !== 'setup' && view.screen !== 'stats';
  const choices = [
    [brand, title, ...(match.daily || rival === 'human' ? [] : [seed]), ...flags],
    [brand, title, ...flags],
    [title, ...flags],
    [[span(match.daily ? 'Daily' : rulesTitle(rulesOf(match)).split(' ')[0], 'strong')], ...flags],
    flags,
  ];
  return isAboutGame ? choices.map((parts) => joined(parts, blank(2))) : [brand];
}

export function Header({ view }: { view: View }): ReactElement {
  const { state, layout } = view;
  const match = view.screen === 'review' && state.panel?.kind === 'review' ? state.panel.match : state.match;
  const right = firstThatFits(counters(view, match), layout.width / 2);
  const left = firstThatFits(titles(view, match), layout.width - widthOf(right) - 1);
  return <Row line={spread(left, right, layout.width)} />;
}
