import type { ReactElement } from 'react';
import { readyValue } from '../../common/result';
import { inFull } from '../../engine/referee';
import { FleetAndAnswers } from '../../ui/components/answers';
import { useView } from '../../ui/components/context';
import { fleetFooter } from '../../ui/components/fleet';
import { labelWidth } from '../../ui/components/frame';
import { heatHeadline, heatLegend } from '../../ui/components/legend';
import { Ocean } from '../../ui/components/ocean';
import { SeaScreen, useSeaPlan } from '../../ui/components/sea-screen';
import { span } from '../../ui/layout/line';
import { tilesOf, withBrackets } from '../../ui/sea/tiles';
import { rulesTitle } from '../../words/game';
import { ruleTags } from '../../words/house-rules';
import { note } from '../../words/note';
import { advisorAim } from './controls';
import type { Advisor } from './state';
import { ADVISOR_PROMPT, adviceLine, lengthWantedLine, offerLine } from './words';

export function AdvisorScreen({ advisor }: { advisor: Advisor }): ReactElement {
  const { scene, look } = useView();
  const { known, advice } = advisor;
  const offer = readyValue(advisor.offer);
  const { rules } = known;
  const aim = advisorAim(advisor, scene.bar.text);
  const plan = useSeaPlan({ sea: rules, focus: aim, headline: [''] });
  const { side } = plan;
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
        <FleetAndAnswers
          sees={sees}
          answers={known.answers}
          size={side}
          title="Answers"
          whileEmpty="Aim at an answer to correct it."
          aim={aim}
        />
      )}
    </SeaScreen>
  );
}
