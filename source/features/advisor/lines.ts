import { inChunks } from '../../common/numbers';
import { asciiJson } from '../../common/text';
import { cellName } from '../../engine/cell';
import type { Observation } from '../../engine/observation';
import type { Advice } from '../../solver/advice';
import { heatLines, type LineStyle } from '../../words/seas';
import type { AdvisorEvent } from './state';
import { adviceLine } from './words';

export function adviceJson({ rules }: Observation, { layouts, margin, choice, chances }: Advice): string {
  return asciiJson({
    exact: layouts !== null,
    layouts,
    best: choice ? cellName(rules, choice.cells[0]) : null,
    odds: inChunks(chances, rules.width),
    margin,
  });
}

/** What line mode prints of an event after its sentences. */
export function advisorPictures(event: AdvisorEvent, { brief }: LineStyle): string[] {
  if (event.kind !== 'advised') return [];
  const { observation, advice } = event;
  return [...(brief ? [] : heatLines(observation, advice)), adviceLine(observation, advice)];
}
