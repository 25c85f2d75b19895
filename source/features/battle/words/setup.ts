import { HOUSE_RULE_NAMES } from '../../../engine/house-rules';
import type { RivalName } from '../../../records/match';
import { ruleSentence } from '../../../words/house-rules';
import type { FieldName, SetupForm } from '../setup/form';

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
  bot: 'Your own program, from --bot.',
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
