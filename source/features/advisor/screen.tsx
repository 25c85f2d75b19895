import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../common/numbers';
import { readyValue } from '../../common/result';
import { type Cell, cellName } from '../../engine/cell';
import type { Answer, Observation } from '../../engine/observation';
import { inFull } from '../../engine/referee';
import type { Rules } from '../../engine/rules';
import { useView } from '../../ui/components/context';
import { FleetPanel, fleetFooter } from '../../ui/components/fleet';
import { innerSize, labelWidth, Panel } from '../../ui/components/frame';
import { heatHeadline, heatLegend } from '../../ui/components/legend';
import { Ocean } from '../../ui/components/ocean';
import { SeaScreen, useSeaPlan } from '../../ui/components/sea-screen';
import { clickable, type Line, span, wrap } from '../../ui/layout/line';
import type { Size } from '../../ui/layout/viewport';
import { tilesOf, withBrackets } from '../../ui/sea/tiles';
import { rulesTitle } from '../../words/game';
import { ruleTags } from '../../words/house-rules';
import { note } from '../../words/note';
import { advisorAim } from './controls';
import type { Advisor } from './state';
import { ADVISOR_PROMPT, adviceLine, lengthWantedLine, offerLine } from './words';

/** Wide enough for "100 Z26 sunk 26". */
const ANSWER_COLUMNS = 19;
const LEAST_COLUMNS_FOR_BOTH = 38;

/** A ship's length stands after the outcome, unless the sea shows its hull. */
function answerRow(rules: Rules, number: number, { cell, outcome, length, sunkShip }: Answer): Line {
  return [
    span(`${String(number).padStart(2)} `, 'muted'),
    span(cellName(rules, cell).padEnd(4)),
    span(length && !sunkShip ? `${outcome} ${length}` : outcome, outcome === 'miss' ? 'muted' : 'hit'),
  ];
}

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
    const line = answerRow(rules, first + index + 1, answer);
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
  const { side } = plan;
  const hasList = side !== undefined && side.columns >= LEAST_COLUMNS_FOR_BOTH;
  const sees = inFull(known, advice?.features.sunk ?? []);
  const best = advice?.choice?.cells.slice(0, 1) ?? [];
  const lengthWanted = advice && plan.boxedBar && lengthWantedLine(known, advice);
  const said = [...scene.notes, ...(lengthWanted ? [note(lengthWanted)] : [])];
  const status = offer ? note(offerLine(offer), 'heading') : advice && note(adviceLine(known, advice));
  const legend = advice && plan.side ? heatLegend(look, rules, aim, advice.chances[aim], advice.margin) : undefined;
  return (
    <SeaScreen
      plan={plan}
      header={{ title: `Advisor: ${rulesTitle(rules)}${ruleTags(rules)}` }}
      bar={{
        prompts: [ADVISOR_PROMPT, 'Answer: '],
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
      {side && (
        <Box columnGap={1}>
          <FleetPanel sees={sees} size={{ ...side, columns: side.columns - (hasList ? ANSWER_COLUMNS + 1 : 0) }} />
          {hasList && <AnswerList known={known} aim={aim} size={{ ...side, columns: ANSWER_COLUMNS }} />}
        </Box>
      )}
    </SeaScreen>
  );
}
