import { listed } from '../common/text';
import { HOUSE_RULE_NAMES } from '../engine/house-rules';
import { exampleSpan } from '../engine/ship';
import type { RivalName } from '../records/match';
import type { Draft } from '../session/modes/placement/draft';
import { lengthsToPlace } from '../session/modes/placement/spans';
import { type FieldName, fieldChoices, fieldValue, type SetupForm, typedField } from '../session/modes/setup/form';
import type { SeenMode } from '../session/scene';
import { shotPrompt } from './battle/game';
import { ruleSentence } from './battle/house-rules';
import { ADVISOR_PROMPT } from './coach/advisor';
import { RETRY_PROMPT } from './coach/retry';
import { INVITATION_PROMPT, NEW_RULES_PROMPT } from './network/link';
import { PUZZLE_PROMPT } from './puzzle/game';

export const COMMAND_PROMPT = 'Enter a command: ';

type FieldWords = { readonly label: string; readonly question: string; readonly advice: string };

export const FIELD_WORDS: Readonly<Record<FieldName, FieldWords>> = {
  rules: { label: 'Rules', question: 'the rule set', advice: 'A rule set fills in the size, the ships and touching.' },
  size: {
    label: 'Size',
    question: 'the size of the sea',
    advice: 'Use the arrows, or type columns by rows: 8x8, or 30x1 for one row.',
  },
  ships: {
    label: 'Ships',
    question: 'the lengths of the ships',
    advice: 'Use the arrows, or type lengths: 4,3,2, or 6x2-4 for six at random.',
  },
  touch: {
    label: 'Touching',
    question: 'whether ships may touch',
    advice: 'Whether ships may touch, diagonals included.',
  },
  opponent: {
    label: 'Opponent',
    question: 'the opponent',
    advice: '',
  },
  turns: { label: 'A turn is', question: 'the kind of turn', advice: 'Only with an opponent.' },
  first: { label: 'First shot', question: 'who shoots first', advice: 'Only with an opponent.' },
  announce: { label: 'You are told', question: 'what is announced', advice: '' },
};

const OPPONENT_ADVICE: Readonly<Record<RivalName, string>> = {
  easy: 'Easy fires at random, and then round its hits.',
  medium: 'Medium hunts on a checkerboard, and follows a line of hits.',
  hard: "Hard plays the coach's best shot.",
  admiral: 'The admiral hides its fleet well, and learns how you place yours.',
  human: 'You take turns at this keyboard.',
  network: 'You get a line to send to your friend.',
};

export function fieldAdvice({ field, options }: SetupForm): string {
  if (field === 'houseRules') return 'The sea, the fleet, the turns, and what a shot gives away.';
  if (field === 'opponent' || field === 'start')
    return options.rival ? OPPONENT_ADVICE[options.rival] : 'You play alone.';
  const rule = HOUSE_RULE_NAMES.find((name) => name === field);
  const advice = rule && options.rival ? '' : FIELD_WORDS[field].advice;
  return rule ? `${ruleSentence(options.spec, rule)} ${advice}`.trim() : advice;
}

function setupPrompt(form: SetupForm): string {
  const field = typedField(form);
  const choices = fieldChoices(form, field);
  const question = FIELD_WORDS[field].question + (choices ? ` (${listed(choices)})` : '');
  return `Enter ${question} [${fieldValue(form, field)}]: `;
}

function spansPrompt(draft: Draft): string {
  const lengths = lengthsToPlace(draft);
  const example = exampleSpan(draft.rules, lengths[0]);
  return `Enter spans for your ships of ${lengths.join(',')}, such as ${example}, or nothing for random: `;
}

/** The question that a mode asks in line mode. */
export function linePrompt(mode: SeenMode): string {
  switch (mode.kind) {
    case 'setup':
      return setupPrompt(mode.form);
    case 'placement':
      return spansPrompt(mode.draft);
    case 'battle':
      return shotPrompt(mode.match);
    case 'puzzle':
      return PUZZLE_PROMPT;
    case 'retry':
      return RETRY_PROMPT;
    case 'advisor':
      return ADVISOR_PROMPT;
    case 'lobby':
      return mode.newRules ? NEW_RULES_PROMPT : INVITATION_PROMPT;
    default:
      return COMMAND_PROMPT;
  }
}
