import type { ReactElement } from 'react';
import { readyValue } from '../../common/result';
import { isTransposed, transposedCell, transposedSea } from '../../engine/cell';
import { inFull } from '../../engine/referee';
import { presetOf } from '../../engine/rules';
import { FleetAndAnswers } from '../../ui/components/answers';
import { useView } from '../../ui/components/context';
import { fleetFooter } from '../../ui/components/fleet';
import { labelWidth } from '../../ui/components/frame';
import { heatHeadline, heatLegend } from '../../ui/components/legend';
import { Ocean } from '../../ui/components/ocean';
import { SeaScreen, useSeaPlan } from '../../ui/components/sea-screen';
import { span } from '../../ui/layout/line';
import { tilesOf, transposedTiles, withAims, withBrackets } from '../../ui/sea/tiles';
import { rulesTitle } from '../../words/game';
import { ruleTags } from '../../words/house-rules';
import { note } from '../../words/note';
import { advisorAim } from './controls';
import { offeredSuspects } from './doubts';
import type { Advisor } from './state';
import { ADVISOR_PROMPT, adviceLine, doubtLine, lengthWantedLine, offerLine, rulesLine } from './words';

export function AdvisorScreen({ advisor }: { advisor: Advisor }): ReactElement {
  const { scene, look } = useView();
  const { known, advice, doubt } = advisor;
  const offer = readyValue(advisor.offer);
  const { rules } = known;
  const aim = advisorAim(advisor, scene.bar.text);
  const isTurned = isTransposed(rules, scene.preferences.letters);
  const cursor = isTurned ? transposedCell(rules, aim) : aim;
  const sea = isTurned ? { ...transposedSea(rules), isTransposed: true } : rules;
  const plan = useSeaPlan({ sea, focus: cursor, headline: [''] });
  const suspects = offeredSuspects(advisor);
  const question = doubt && suspects.length > 0 ? doubtLine(doubt.ruling, suspects, doubt.chosen) : undefined;
  const { side } = plan;
  const sees = inFull(known, advice?.features.sunk ?? []);
  const best = advice?.choice?.cells.slice(0, 1) ?? [];
  const lengthWanted = advice && plan.boxedBar && lengthWantedLine(known, advice, advisor.changed);
  const said = [
    ...scene.notes.filter(({ about }) => about !== 'progress' || !doubt),
    ...(question ? [note(question, 'warning')] : lengthWanted ? [note(lengthWanted)] : []),
    ...(known.answers.length === 0 && presetOf(rules) && !offer ? [note(rulesLine(rules))] : []),
  ];
  const marked = withBrackets(withBrackets(tilesOf(sees, [], advice?.chances), '()', best), '[]', [aim]);
  const tiles = withAims(marked, doubt && question ? [suspects[doubt.chosen].cell] : []);
  const status = offer ? note(offerLine(offer), 'warning') : advice && note(adviceLine(known, advice));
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
      notes={
        status && !question && (plan.boxedBar || scene.notes.every(({ about }) => about === 'recorded'))
          ? [...said, status]
          : said
      }
    >
      <Ocean
        viewport={plan.ocean}
        title={[span('<<Their Ocean>>', 'accent')]}
        footer={legend ?? fleetFooter(sees, labelWidth(plan.ocean.frame.columns))}
        tiles={isTurned ? transposedTiles(rules, tiles) : tiles}
        cursor={cursor}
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
