import { accept } from '../../common/result';
import type { Command, Controls } from '../../controls/commands';
import { refuseWithReason, refuseWithText, tell } from '../../controls/events';
import type { Press } from '../../controls/keys';
import { ARROWS, aimHint, type Binding, backKey, HELP_KEY, QUIT_KEY, stepOf } from '../../controls/keys';
import { questionsAbout } from '../../controls/questions';
import type { Destination } from '../../controls/update';
import { goTo, pushMode, withMode } from '../../controls/update';
import type { Step } from '../../engine/cell';
import { type Cell, cellName, isTransposed, stepWithin } from '../../engine/cell';
import type { Answer } from '../../engine/observation';
import { observationOf } from '../../engine/observation';
import { parseCell } from '../../engine/position';
import type { PresetName, Rules } from '../../engine/rules';
import { PRESET_NAMES, PRESETS, presetOf } from '../../engine/rules';
import { corrected } from '../../solver/suspects';
import { parseAnswers } from './answer-text';
import { advisorUsage, readAnswer, withAnswer } from './answers';
import { keepAnswers, offeredSuspects } from './doubts';
import { advisorTasks, restart, resumeOffer, tryChange, undo } from './positions';
import type { Advisor, AdvisorUpdate, AdvisorWork } from './state';
import { ADVISOR_PRESETS } from './state';
import { fixChoices } from './words';

/** The operators of a keypad, since every letter and digit may start a position. */
const ANSWER_KEYS = [
  ['-', 'miss'],
  ['+', 'hit'],
  ['*', 'sunk'],
] as const;

const SCREEN_COMMANDS = ['undo', 'init', 'fix', 'keep', 'resume', ...PRESET_NAMES, 'menu', 'theme', 'help', 'quit'];
const LINE_COMMANDS = ['undo', 'init', 'fix', 'keep', 'board', 'fleet', 'status', 'row', 'column', 'help', 'quit'];

/** The cell that a line in the bar is about, or else the cursor. */
export function advisorAim({ known, cursor }: Advisor, text: string): Cell {
  const answer = text === '' ? undefined : parseAnswers(known.rules, text, cursor);
  const cell = answer?.ok ? accept(answer.value.answers[0].cell) : parseCell(known.rules, text);
  return cell.ok ? cell.value : cursor;
}

function enter(state: AdvisorUpdate, advisor: Advisor, line: string, corrects: 'any' | 'the last'): AdvisorUpdate {
  const { known, advice, cursor } = advisor;
  const inHand = advice && (advice.choice || corrects === 'any') ? cursor : undefined;
  const said = readAnswer(known.rules, line, inHand);
  if (!said.ok) return refuseWithText(state, said.error);
  const { answers, shipName } = said.value;
  const changed = answers.reduce(
    (now, answer) => (now.ok ? withAnswer(now.value, answer, corrects) : now),
    accept(known),
  );
  const [{ cell, length }] = answers;
  const tried = tryChange(state, advisor, changed, { doubted: answers.length === 1 ? cell : undefined, said: answers });
  return shipName && length ? tell(tried, { kind: 'shipNamed', name: shipName, length }) : tried;
}

function removeAnswer(state: AdvisorUpdate, advisor: Advisor, text: string): AdvisorUpdate {
  const { rules, answers } = advisor.known;
  const cell = parseCell(rules, text);
  if (!cell.ok) return refuseWithText(state, cell.error);
  const others = answers.filter((other) => other.cell !== cell.value);
  if (others.length === answers.length) return refuseWithReason(state, 'nothing to undo');
  return tryChange(state, advisor, accept(observationOf(rules, others)), { doubted: cell.value });
}

/** An answer that was refused for the slip's sake is recorded along with the correction. */
function correct(state: AdvisorUpdate, advisor: Advisor, suspect: Answer | undefined): AdvisorUpdate {
  if (!advisor.doubt || !suspect) return refuseWithReason(state, 'no question');
  const changed = corrected(advisor.doubt.ruling.observation, suspect);
  const said = changed.answers.filter((answer) => !advisor.known.answers.includes(answer));
  return tryChange(state, advisor, accept(changed), { doubted: suspect.cell, said });
}

/** `fix`, alone or with a suspect's cell. */
function fixCommand(state: AdvisorUpdate, advisor: Advisor, text: string): AdvisorUpdate {
  const suspects = offeredSuspects(advisor);
  if (text === '' || suspects.length === 0) return correct(state, advisor, suspects.at(advisor.doubt?.chosen ?? 0));
  const { rules } = advisor.known;
  const cell = parseCell(rules, text);
  const suspect = suspects.find((each) => cell.ok && each.cell === cell.value);
  return suspect
    ? correct(state, advisor, suspect)
    : refuseWithText(state, `Type ${fixChoices(rules, suspects)}, or "keep".`);
}

function withPreset(state: AdvisorUpdate, advisor: Advisor, name: PresetName): AdvisorUpdate {
  return restart(state, advisor, { ...PRESETS[name], announce: advisor.known.rules.announce });
}

function answerKeysFor({ announce }: Rules): (typeof ANSWER_KEYS)[number][] {
  return ANSWER_KEYS.filter(([, outcome]) => outcome !== 'sunk' || announce !== 'none');
}

function answerQuestion(rules: Rules, cell: Cell): Destination {
  const name = cellName(rules, cell);
  const replies = answerKeysFor(rules).map(([, label]) => ({ label, command: `${name} ${label}` }));
  return {
    to: 'confirmation',
    question: { text: `What was the answer at ${name}?`, replies: [{ label: 'cancel' }, ...replies] },
  };
}

function doubtKeys(advisor: Advisor): Binding<AdvisorUpdate>[] {
  const { doubt, known } = advisor;
  const suspects = offeredSuspects(advisor);
  if (!doubt || suspects.length === 0) return [];
  const chosen = (doubt.chosen + 1) % suspects.length;
  const next: Binding<AdvisorUpdate> = {
    keys: ['tab'],
    label: 'Tab',
    hint: 'next',
    isEssential: true,
    does: (now) => withMode(now, { ...advisor, doubt: { ...doubt, chosen } }),
  };
  const hint = `fix ${cellName(known.rules, suspects[doubt.chosen].cell)}`;
  return [
    { keys: ['enter'], label: 'Enter', hint, does: { command: 'fix' } },
    ...(suspects.length > 1 ? [next] : []),
    { keys: ['escape'], label: 'Esc', hint: 'keep', does: { command: 'keep' } },
  ];
}

/** Before the first answer, Tab goes through the rule sets. */
function rulesKeys(advisor: Advisor): Binding<AdvisorUpdate>[] {
  const { rules, answers } = advisor.known;
  const next = ADVISOR_PRESETS[(ADVISOR_PRESETS.indexOf(presetOf(rules) ?? 'mini') + 1) % ADVISOR_PRESETS.length];
  const does = (now: AdvisorUpdate): AdvisorUpdate => withPreset(now, advisor, next);
  return answers.length > 0 || !presetOf(rules)
    ? []
    : [{ keys: ['tab'], label: 'Tab', hint: 'rules', help: 'the next rule set', does }];
}

const COMMANDS: readonly Command<AdvisorUpdate, Advisor>[] = [
  {
    name: 'undo',
    argument: '[CELL]',
    run: (state, advisor, text) => (text === '' ? undo(state, advisor) : removeAnswer(state, advisor, text)),
  },
  { name: 'init', run: (state, advisor) => restart(state, advisor, advisor.known.rules) },
  { name: 'fix', argument: '[CELL]', run: fixCommand },
  { name: 'keep', run: keepAnswers },
  { name: 'resume', run: resumeOffer },
  ...PRESET_NAMES.map(
    (name): Command<AdvisorUpdate, Advisor> => ({
      name,
      run: (state, advisor) => withPreset(state, advisor, name),
    }),
  ),
  {
    name: 'help',
    aliases: ['?'],
    run: (state, { isKept, known }) =>
      isKept ? goTo(state, { to: 'help' }) : refuseWithText(state, advisorUsage(known.rules)),
  },
  ...questionsAbout<AdvisorUpdate, Advisor>({
    sea: ({ known }) => known.rules,
    event: ({ known }, topic) => ({ kind: 'readOut', observation: known, topic }),
  }),
];

function keys(advisor: Advisor, state: AdvisorUpdate): Binding<AdvisorUpdate>[] {
  const { rules } = advisor.known;
  const aim = advisorAim(advisor, state.context.barText);
  const aimAt = (now: AdvisorUpdate, cursor: Cell): AdvisorUpdate => withMode(now, { ...advisor, cursor });
  const goOn: Binding<AdvisorUpdate> = {
    keys: ['enter'],
    label: 'Enter',
    hint: 'go on',
    does: (now) => resumeOffer(now, advisor),
  };
  const askForAnswer: Binding<AdvisorUpdate> = {
    keys: ['enter'],
    label: 'Enter',
    hint: 'answer',
    isEssential: false,
    help: 'choose the answer at the cursor',
    does: (now) => goTo(now, answerQuestion(rules, aim)),
  };
  const isAsking = offeredSuspects(advisor).length > 0;
  const stepFor = (press: Press): Step => {
    const { rows, columns } = stepOf(press);
    return isTransposed(rules, state.context.preferences.letters)
      ? { rows: columns, columns: rows }
      : { rows, columns };
  };
  const answers = answerKeysFor(rules).map(
    ([key, outcome]): Binding<AdvisorUpdate> => ({
      keys: [key],
      label: key,
      hint: outcome,
      isEssential: !isAsking,
      help: `${outcome} at the cursor`,
      does: (now) => enter(now, advisor, `${cellName(rules, aim)} ${outcome}`, 'any'),
    }),
  );
  return [
    ...(advisor.offer.status === 'ready' ? [goOn] : []),
    ...doubtKeys(advisor),
    ...answers,
    ...(isAsking || advisor.offer.status === 'ready' ? [] : [askForAnswer]),
    ...rulesKeys(advisor),
    { keys: ['/'], label: '/', hint: 'undo', help: 'undo', does: (now) => undo(now, advisor) },
    {
      keys: ARROWS,
      label: 'arrows',
      hint: aimHint(rules, aim),
      help: 'aim, or click',
      does: (now, press) => aimAt(now, stepWithin(rules, advisor.cursor, stepFor(press))),
    },
    { keys: ['click'], label: 'click', does: (now, { cell = aim }) => aimAt(now, cell) },
    ...(isAsking ? [] : [backKey(state)]),
    HELP_KEY,
    QUIT_KEY,
  ];
}

export const ADVISOR: Controls<AdvisorUpdate, Advisor, AdvisorWork> = {
  commands: COMMANDS,
  keys,
  submit(state, advisor, line) {
    const cell = parseCell(advisor.known.rules, line);
    return cell.ok ? pushMode(state, { ...advisor, cursor: cell.value }) : enter(state, advisor, line, 'any');
  },
  answer: (state, advisor, line) =>
    line === '' ? state : enter(state, advisor, line, advisor.isKept ? 'any' : 'the last'),
  values: {
    commands: ({ isKept }) => (isKept ? SCREEN_COMMANDS : LINE_COMMANDS),
    words: () => ['miss', 'hit', 'sunk', ...SCREEN_COMMANDS],
    isValue: ({ known }, line) => parseAnswers(known.rules, line)?.ok ?? false,
  },
  tasks: advisorTasks,
};
