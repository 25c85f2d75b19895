import type { ReactElement } from 'react';
import { type Game, isBombed } from '../../engine/game';
import { playerGame } from '../../session/match';
import { heatAdvice } from '../../session/pending';
import { note } from '../../session/state';
import { heatHeading } from '../../session/words/coach';
import { turnLine } from '../../session/words/duel';
import { openingLines } from '../../session/words/game';
import type { Advice } from '../../solver/advice';
import { notesOf } from '../components/messages';
import { SeaScreen } from '../components/sea-screen';
import { Companion, TargetOcean } from '../components/seas';
import { CERTAIN } from '../tiles';
import type { View } from '../view';

function heatHeadline(advice: Advice, game: Game): string {
  const anyCertain = advice.chances.some((chance, cell) => chance === 1 && !isBombed(game, cell));
  return heatHeading(advice) + (anyCertain ? ` ${CERTAIN} is 100.` : '');
}

export function BattleScreen({ view }: { view: View }): ReactElement {
  const { state } = view;
  const advice = heatAdvice(state);
  const game = playerGame(state.match);
  const turn = turnLine(state.match);
  const notes = notesOf(view);
  const headline = advice ? [heatHeadline(advice, game)] : openingLines(state.match);
  return (
    <SeaScreen
      view={view}
      headline={headline.map((text) => note(text))}
      insists={game.shotCount === 0 && notes.length === 0 && !turn}
      ocean={<TargetOcean view={view} />}
      side={<Companion view={view} />}
      notes={turn ? [...notes, note(turn)] : notes}
    />
  );
}
