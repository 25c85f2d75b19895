import type { ReactElement } from 'react';
import { isOneRow } from '../../engine/cell';
import { playerGame, rivalOf } from '../../session/match';
import { note } from '../../session/state';
import { hitArray, seaArray } from '../../session/words/arrays';
import { parLine } from '../../session/words/coach';
import { shareLines } from '../../session/words/history';
import { resultLines } from '../../session/words/result';
import { Frame, innerWidth } from '../components/frame';
import { notesOf } from '../components/messages';
import { Rows } from '../components/rows';
import { SeaScreen } from '../components/sea-screen';
import { Companion, TargetOcean } from '../components/seas';
import { span, wrap } from '../line';
import type { View } from '../view';

function Aftermath({ view }: { view: View }): ReactElement {
  const { match } = view.state;
  const { side, width, indent } = view.layout;
  const game = playerGame(match);
  if (side && isOneRow(game.rules) && !rivalOf(match)) {
    const arrays = [seaArray(game, false), hitArray(game, false)].flatMap((text) => wrap(text, width - indent));
    return <Rows lines={arrays.length < side.rows ? [[], ...arrays] : arrays} height={side.rows} />;
  }
  if (!side || !match.daily) return <Companion view={view} />;
  const lines = shareLines(match).flatMap((text) => wrap(text, innerWidth(side.columns)));
  const footer = [span('left to copy when you quit', 'muted')];
  return <Frame size={side} title={[span('To share', 'strong')]} lines={lines} footer={footer} />;
}

export function EndScreen({ view }: { view: View }): ReactElement {
  const { match, coach, standing } = view.state;
  const isLost = match.play.kind === 'duel' && match.play.rival !== 'human' && match.play.duel.turn === 1;
  const remarks = [...(coach.par === undefined ? [] : [parLine(coach.par)]), ...(standing ? [standing] : [])];
  return (
    <SeaScreen
      view={view}
      headline={resultLines(match).map((text) => note(text, isLost ? 'heading' : 'triumph'))}
      insists={true}
      ocean={<TargetOcean view={view} />}
      side={<Aftermath view={view} />}
      notes={[...notesOf(view), ...(remarks.length > 0 ? [note(remarks.join(' '))] : [])]}
    />
  );
}
