import type { ReactElement } from 'react';
import { observationOf } from '../../../engine/observation';
import { rulesOf } from '../../../records/match';
import { useView } from '../../../ui/components/context';
import { FleetPanel, fleetFooter } from '../../../ui/components/fleet';
import { labelWidth } from '../../../ui/components/frame';
import { Ocean } from '../../../ui/components/ocean';
import { SeaScreen, useSeaPlan } from '../../../ui/components/sea-screen';
import { span } from '../../../ui/layout/line';
import { tilesOf, withBrackets } from '../../../ui/sea/tiles';
import { note } from '../../../words/note';
import { isRetryDone, retryAim, retryPositionOf } from '../controls/retry';
import type { Retry } from '../state';
import { RETRY_PROMPT, retryPositionLine } from '../words/retry';
import { GRADE_WORDS } from '../words/review';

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
  const notes = scene.notes.filter(({ about }) => about !== 'posed');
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
