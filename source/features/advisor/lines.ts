import { inChunks } from '../../common/numbers';
import { asciiJson } from '../../common/text';
import { cellName } from '../../engine/cell';
import type { Observation } from '../../engine/observation';
import type { Advice } from '../../solver/advice';
import type { LineStyle } from '../../words/seas';
import { heatLines } from '../../words/seas';
import type { AdvisorEvent, Ruling } from './state';
import { adviceLine, advisorNotes, doubtLine, fixChoices } from './words';

function adviceFields({ rules }: Observation, { layouts, margin, choice, chances }: Advice): object {
  return {
    exact: layouts !== null,
    layouts,
    best: choice ? cellName(rules, choice.cells[0]) : null,
    odds: inChunks(chances, rules.width),
    margin,
  };
}

function rulingFields(ruling: Ruling): object {
  return ruling.kind === 'advised'
    ? adviceFields(ruling.observation, ruling.advice)
    : { error: advisorNotes(ruling)[0].text };
}

/** One object for each line that is read, so a ruling is printed once its suspects are known. */
export function advisorJson(event: AdvisorEvent): string[] {
  if (event.kind === 'declined') return [asciiJson({ error: advisorNotes(event)[0].text })];
  if (event.kind === 'answersKept') return [asciiJson({ ...rulingFields(event.ruling), suspects: [] })];
  if (event.kind !== 'checked') return [];
  const { rules } = event.ruling.observation;
  const suspects = event.suspects.map(({ cell, outcome }) => ({ cell: cellName(rules, cell), outcome }));
  return [asciiJson({ ...rulingFields(event.ruling), suspects })];
}

/** What line mode prints of an event after its sentences. */
export function advisorPictures(event: AdvisorEvent, { brief, letters }: LineStyle): string[] {
  if (event.kind === 'checked' && event.suspects.length > 0) {
    const { ruling, suspects } = event;
    return [
      doubtLine(ruling, suspects),
      `Type ${fixChoices(ruling.observation.rules, suspects)} if so, or else "keep".`,
    ];
  }
  if (event.kind !== 'advised') return [];
  const { observation, advice } = event;
  return [...(brief ? [] : heatLines(observation, advice, letters)), adviceLine(observation, advice)];
}
