import { accept } from '../../common/result';
import type { Command, Controls } from '../../controls/commands';
import { refuseWithReason, refuseWithText, tell } from '../../controls/events';
import { ARROWS, aimHint, type Binding, backKey, HELP_KEY, QUIT_KEY, stepOf } from '../../controls/keys';
import { questionsAbout } from '../../controls/questions';
import { goTo, pushMode, withMode } from '../../controls/update';
import { type Cell, cellName, stepWithin } from '../../engine/cell';
import { observationOf } from '../../engine/observation';
import { parseCell } from '../../engine/position';
import { PRESET_NAMES, PRESETS } from '../../engine/rules';
import { parseAnswers } from './answer-text';
import { advisorUsage, readAnswer, withAnswer } from './answers';
import { advisorTasks, restart, takeOffer, tryChange, undo } from './positions';
import type { Advisor, AdvisorUpdate, AdvisorWork } from './state';

/** The operators of a keypad, since every letter and digit may start a position. */
const ANSWER_KEYS = [
  ['-', 'miss'],
  ['+', 'hit'],
  ['*', 'sunk'],
] as const;

const SCREEN_COMMANDS = ['undo', 'init', 'resume', ...PRESET_NAMES, 'menu', 'theme', 'help', 'quit'];
const LINE_COMMANDS = ['undo', 'init', 'board', 'fleet', 'status', 'row', 'column', 'help', 'quit'];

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
  const tried = tryChange(state, advisor, changed, answers.length === 1 ? cell : undefined);
  return shipName && length ? tell(tried, { kind: 'shipNamed', name: shipName, length }) : tried;
}

function removeAnswer(state: AdvisorUpdate, advisor: Advisor, text: string): AdvisorUpdate {
  const { rules, answers } = advisor.known;
  const cell = parseCell(rules, text);
  if (!cell.ok) return refuseWithText(state, cell.error);
  const others = answers.filter((other) => other.cell !== cell.value);
  if (others.length === answers.length) return refuseWithReason(state, 'nothing to undo');
  return tryChange(state, advisor, accept(observationOf(rules, others)), cell.value);
}

const COMMANDS: readonly Command<AdvisorUpdate, Advisor>[] = [
  {
    name: 'undo',
    argument: '[CELL]',
    run: (state, advisor, text) => (text === '' ? undo(state, advisor) : removeAnswer(state, advisor, text)),
  },
  { name: 'init', run: (state, advisor) => restart(state, advisor, advisor.known.rules) },
  { name: 'resume', run: takeOffer },
  ...PRESET_NAMES.map(
    (name): Command<AdvisorUpdate, Advisor> => ({
      name,
      run: (state, advisor) => restart(state, advisor, { ...PRESETS[name], announce: advisor.known.rules.announce }),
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
    does: (now) => takeOffer(now, advisor),
  };
  const answers = ANSWER_KEYS.filter(([, outcome]) => outcome !== 'sunk' || rules.announce !== 'none').map(
    ([key, outcome]): Binding<AdvisorUpdate> => ({
      keys: [key],
      label: key,
      hint: outcome,
      isEssential: true,
      help: `${outcome} at the cursor`,
      does: (now) => enter(now, advisor, `${cellName(rules, aim)} ${outcome}`, 'any'),
    }),
  );
  return [
    ...(advisor.offer.status === 'ready' ? [goOn] : []),
    ...answers,
    { keys: ['/'], label: '/', hint: 'undo', help: 'undo', does: (now) => undo(now, advisor) },
    {
      keys: ARROWS,
      label: 'arrows',
      hint: aimHint(rules, aim),
      help: 'aim, or click',
      does: (now, press) => aimAt(now, stepWithin(rules, advisor.cursor, stepOf(press))),
    },
    { keys: ['click'], label: 'click', does: (now, { cell = aim }) => aimAt(now, cell) },
    backKey(state),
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
  answer: (state, advisor, line) => (line === '' ? state : enter(state, advisor, line, 'the last')),
  values: {
    commands: ({ isKept }) => (isKept ? SCREEN_COMMANDS : LINE_COMMANDS),
    words: () => ['miss', 'hit', 'sunk', ...SCREEN_COMMANDS],
    isValue: ({ known }, line) => parseAnswers(known.rules, line)?.ok ?? false,
  },
  tasks: advisorTasks,
};
