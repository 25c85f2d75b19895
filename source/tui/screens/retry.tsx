import type { ReactElement } from 'react';
import { observationOf } from '../../engine/observation';
import { RETRY_PROMPT, retryPositionLine } from '../../messages/coach/retry';
import { GRADE_WORDS } from '../../messages/coach/review';
import { note } from '../../messages/note';
import { rulesOf } from '../../records/match';
import { isRetryDone, retryAim, retryPositionOf } from '../../session/modes/retry';
import type { Retry } from '../../session/state';
import { FleetPanel, fleetFooter } from '../components/fleet';
import { labelWidth } from '../components/frame';
import { Ocean } from '../components/ocean';
import { SeaScreen, useSeaPlan } from '../components/sea-screen';
import { useView } from '../context';
import { span } from '../layout/line';
import { sceneNotes } from '../notes';
import { tilesOf, withBrackets } from '../sea/tiles';

/** The position before a mistake. The heat map comes only with the answer. */
export function RetryScreen({ retry }: { retry: Retry }): ReactElement {
  const { scene } = useView();
  const { match, side, isAnswerShown } = retry;
  const rules = rulesOf(match);
  const position = retryPositionOf(retry);
  const aim = retryAim(retry, scene.bar.text);
  const plan = useSeaPlan({ sea: rules, focus: aim, headline: [''] });
  const sees = position?.before ?? (isRetryDone(retry) ? match.seats[side].sees : observationOf(rules));
  const answer = isAnswerShown ? position?.shot : undefined;
  const tiles = withBrackets(tilesOf(sees, [], answer?.advice.chances), '()', answer ? [answer.best] : []);
  const notes = sceneNotes({ ...scene, messages: scene.messages.filter(({ kind }) => kind !== 'posed') });
  return (
    <SeaScreen
      plan={plan}
      header={{ match }}
      bar={position ? { prompts: [RETRY_PROMPT, 'A better shot: '] } : undefined}
      headline={position ? [note(retryPositionLine(position, GRADE_WORDS[position.shot.grade]), 'heading')] : []}
      headlineRequired={notes.length === 0}
      notes={notes}
    >
      <Ocean
        viewport={plan.ocean}
        title={[span('<<Try Again>>', 'accent')]}
        footer={plan.side ? [] : fleetFooter(sees, labelWidth(plan.ocean.frame.columns))}
        tiles={position ? withBrackets(tiles, '[]', [aim]) : tiles}
        cursor={position && aim}
        takesMouse={true}
      />
      {plan.side && <FleetPanel sees={sees} size={plan.side} />}
    </SeaScreen>
  );
}
