import type { ReactElement } from 'react';
import { observationOf } from '../../../engine/observation';
import { rulesOf } from '../../../records/match';
import { isPoor } from '../../../solver/grading';
import { useView } from '../../../ui/components/context';
import { FleetPanel, fleetFooter } from '../../../ui/components/fleet';
import { innerSize, labelWidth, Panel } from '../../../ui/components/frame';
import { Ocean } from '../../../ui/components/ocean';
import { SeaScreen, useSeaPlan } from '../../../ui/components/sea-screen';
import { span, wrap } from '../../../ui/layout/line';
import type { Size } from '../../../ui/layout/viewport';
import { tilesOf, withBrackets } from '../../../ui/sea/tiles';
import { note } from '../../../words/note';
import { coachsShot } from '../../../words/reasons';
import { isRetryDone, retryAim, retryPositionOf } from '../controls/retry';
import type { Retry, RetryPosition } from '../state';
import { ANSWERED_PROMPT, gamesShotLine, RETRY_PROMPT, turnedPositionLine } from '../words/retry';
import { reasonTiles } from './tiles';

const LEAST_COLUMNS_FOR_WHY = 30;

function WhyPanel({ position, size }: { position: RetryPosition; size: Size }): ReactElement {
  const { columns } = innerSize(size);
  const lines = [
    ...wrap(coachsShot(position.before.rules, position.shot), columns, 'good'),
    [],
    ...wrap(gamesShotLine(position), columns, 'plain'),
  ];
  return <Panel size={size} title={[span('Why', 'strong')]} lines={lines} />;
}

/** The position before a mistake. The chances and the reason come only with the answer. */
export function RetryScreen({ retry }: { retry: Retry }): ReactElement {
  const { scene } = useView();
  const { match, side, isAnswerShown, attempt } = retry;
  const rules = rulesOf(match);
  const position = retryPositionOf(retry);
  const aim = retryAim(retry, scene.bar.text);
  const plan = useSeaPlan({ sea: rules, focus: aim, headline: [''] });
  const sees = position?.before ?? (isRetryDone(retry) ? match.seats[side].sees : observationOf(rules));
  const answer = isAnswerShown ? position : undefined;
  const tiles = answer
    ? withBrackets(
        withBrackets(reasonTiles({ ...answer, shot: attempt && isPoor(attempt.grade) ? attempt : answer.shot }), '{}', [
          answer.shot.cell,
        ]),
        '()',
        [answer.shot.best],
      )
    : tilesOf(sees, []);
  const fleet = plan.side ? [] : fleetFooter(sees, labelWidth(plan.ocean.frame.columns));
  const whyPanel = answer && plan.side && plan.side.columns >= LEAST_COLUMNS_FOR_WHY ? plan.side : undefined;
  const notes = scene.notes.filter(({ about }) => about !== 'posed' && !(whyPanel && about === 'answered'));
  return (
    <SeaScreen
      plan={plan}
      header={{ match }}
      bar={position ? { prompts: [isAnswerShown ? ANSWERED_PROMPT : RETRY_PROMPT, 'A better shot: '] } : undefined}
      headline={position ? [note(turnedPositionLine(position, isAnswerShown), 'heading')] : []}
      headlineRequired={notes.length === 0}
      notes={notes}
    >
      <Ocean
        viewport={plan.ocean}
        title={[span('<<Try Again>>', 'accent')]}
        footer={answer ? [span('{ } the game  ( ) the coach', 'muted')] : fleet}
        tiles={position ? withBrackets(tiles, '[]', [aim]) : tiles}
        cursor={position && aim}
        takesMouse={true}
      />
      {answer && whyPanel ? (
        <WhyPanel position={answer} size={whyPanel} />
      ) : (
        plan.side && <FleetPanel sees={sees} size={plan.side} />
      )}
    </SeaScreen>
  );
}
