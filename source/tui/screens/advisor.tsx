import type { ReactElement } from 'react';
import type { Cell } from '../../engine/cell';
import { clamp } from '../../engine/numbers';
import type { Observation } from '../../engine/observation';
import { inFull } from '../../engine/referee';
import { readyValue } from '../../engine/result';
import { rulesTitle } from '../../messages/battle/game';
import { ruleTags } from '../../messages/battle/house-rules';
import { ADVISOR_PROMPT, adviceLine, lengthWantedLine, offerLine } from '../../messages/coach/advisor';
import { note } from '../../messages/note';
import { advisorAim } from '../../session/modes/advisor/controls';
import type { Advisor } from '../../session/state';
import { clickable } from '../actions';
import { fleetFooter } from '../components/fleet';
import { innerSize, labelWidth, Panel } from '../components/frame';
import { heatHeadline, heatLegend } from '../components/legend';
import { Ocean } from '../components/ocean';
import { BesideFleet } from '../components/panels';
import { SeaScreen, useSeaPlan } from '../components/sea-screen';
import { logLine } from '../components/shot-log';
import { useView } from '../context';
import { span, wrap } from '../layout/line';
import type { Size } from '../layout/viewport';
import { sceneNotes } from '../notes';
import { tilesOf, withBrackets } from '../sea/tiles';

function AnswerList({
  known: { rules, answers },
  aim,
  size,
}: {
  known: Observation;
  aim: Cell;
  size: Size;
}): ReactElement {
  const { rows } = innerSize(size);
  const aimed = answers.findIndex(({ cell }) => cell === aim);
  const first = clamp(answers.length - rows, 0, aimed < 0 ? answers.length : aimed);
  const lines = answers.slice(first).map((answer, index) => {
    const line = logLine(rules, first + index + 1, answer, innerSize(size).columns);
    const styled = answer.cell === aim ? line.map(({ text }) => span(text, 'selected')) : line;
    return clickable(styled, { type: 'press', key: 'click', cell: answer.cell });
  });
  const advice = wrap('Aim at an answer to correct it.', innerSize(size).columns, 'muted');
  return (
    <Panel
      size={size}
      title={[span('Answers', 'strong')]}
      lines={lines.length > 0 ? lines : advice}
      more={{ up: first > 0 }}
    />
  );
}

export function AdvisorScreen({ advisor }: { advisor: Advisor }): ReactElement {
  const { scene, look } = useView();
  const { known, advice } = advisor;
  const offer = readyValue(advisor.offer);
  const { rules } = known;
  const aim = advisorAim(advisor, scene.bar.text);
  const plan = useSeaPlan({ sea: rules, focus: aim, headline: [''] });
  const sees = inFull(known, advice?.features.sunk ?? []);
  const best = advice?.choice?.cells.slice(0, 1) ?? [];
  const lengthWanted = advice && plan.boxedBar && lengthWantedLine(known, advice);
  const said = [...sceneNotes(scene), ...(lengthWanted ? [note(lengthWanted)] : [])];
  const status = offer ? note(offerLine(offer), 'heading') : advice && note(adviceLine(known, advice));
  const legend = advice && plan.side ? heatLegend(look, rules, aim, advice.chances[aim], advice.margin) : undefined;
  return (
    <SeaScreen
      plan={plan}
      header={{ title: `Advisor: ${rulesTitle(rules)}${ruleTags(rules)}` }}
      bar={{
        prompts: [ADVISOR_PROMPT, 'Answer: '],
        offers: ['miss', 'hit', ...(rules.announce === 'none' ? [] : ['sunk']), 'undo', 'init'],
      }}
      headline={advice ? [note(heatHeadline(advice, known))] : []}
      headlineRequired={false}
      notes={status && (plan.boxedBar || said.length === 0) ? [...said, status] : said}
    >
      <Ocean
        viewport={plan.ocean}
        title={[span('<<Their Ocean>>', 'accent')]}
        footer={legend ?? fleetFooter(sees, labelWidth(plan.ocean.frame.columns))}
        tiles={withBrackets(withBrackets(tilesOf(sees, [], advice?.chances), '()', best), '[]', [aim])}
        cursor={aim}
        takesMouse={true}
      />
      {plan.side && (
        <BesideFleet
          sees={sees}
          size={plan.side}
          other={(size) => <AnswerList known={known} aim={aim} size={size} />}
        />
      )}
    </SeaScreen>
  );
}
