import type { ReactElement } from 'react';
import { counted } from '../../engine/text';
import { isComputersTurn, type Match, playerGame } from '../../session/match';
import { currentAdvice } from '../../session/pending';
import { note } from '../../session/state';
import { heatHeading } from '../../session/words/coach';
import { openingLines, playerName } from '../../session/words/game';
import { notesOf } from '../components/messages';
import { headlineOf, SeaScreen } from '../components/sea-screen';
import { Companion, TargetOcean } from '../components/seas';
import type { View } from '../view';

function turnLine(match: Match): string | undefined {
  if (match.play.kind !== 'duel' || isComputersTurn(match)) return undefined;
  const { duel, rival } = match.play;
  const whose = rival === 'human' ? `${playerName(duel.turn)}'s turn` : 'Your turn';
  if (duel.salvo) return `${whose}: ${counted(duel.shotsLeft, 'shot')} left.`;
  return rival === 'human' ? `${whose}.` : undefined;
}

export function BattleScreen({ view }: { view: View }): ReactElement {
  const { state, layout } = view;
  const advice = state.coach.heat ? currentAdvice(state) : undefined;
  const opening = openingLines(state.match);
  const turn = turnLine(state.match);
  // Without a row of its own, the opening is the first message.
  const opensInMessages = layout.headlineRows === 0 && playerGame(state.match).shotCount === 0;
  const said = notesOf(view);
  const notes = opensInMessages && said.length === 0 ? opening.map((line) => note(line)) : said;
  return (
    <SeaScreen
      view={view}
      headline={headlineOf(view, advice ? [heatHeading(advice)] : opening)}
      ocean={<TargetOcean view={view} />}
      side={<Companion view={view} />}
      notes={turn ? [...notes, note(turn)] : notes}
    />
  );
}
