import { type Cell, cellName, stepWithin } from '../../../engine/cell';
import { observationOf } from '../../../engine/observation';
import { parseCell } from '../../../engine/position';
import { accept } from '../../../engine/result';
import { PRESET_NAMES, PRESETS, presetNamed, type Rules } from '../../../engine/rules';
import { fold } from '../../../engine/text';
import { parseAnswers } from '../../../records/answer-text';
import { ARROWS, type Binding, type Controls, HELP_KEY, QUIT_KEY, stepOf } from '../../controls';
import { backKey } from '../../navigation';
import { topicNamed } from '../../questions';
import { declined, opened, refused, tell, withMode } from '../../stack';
import type { Advisor, Session } from '../../state';
import { advisorUsage, readAnswer, withAnswer } from './answers';
import { advisorTasks, takeOffer, tryChange, tryPosition, undo } from './positions';

/** The operators of a keypad, since every letter and digit may start a position. */
const ANSWER_KEYS = [
  ['-', 'miss'],
  ['+', 'hit'],
  ['*', 'sunk'],
] as const;

const SCREEN_WORDS = ['miss', 'hit', 'sunk', 'undo', 'init', 'resume', ...PRESET_NAMES];
const SCREEN_COMMANDS = ['menu', 'theme', 'help', 'quit'];

/** The cell that a line in the bar is about, or else the cursor. */
export function advisorAim({ known, cursor }: Advisor, text: string): Cell {
  const answer = text === '' ? undefined : parseAnswers(known.rules, text, cursor);
  const cell = answer?.ok ? accept(answer.value.answers[0].cell) : parseCell(known.rules, text);
  return cell.ok ? cell.value : cursor;
}

function enter(state: Session, advisor: Advisor, line: string, corrects: 'any' | 'the last'): Session {
  const { known, advice, cursor } = advisor;
  const inHand = advice && (advice.choice || corrects === 'any') ? cursor : undefined;
  const said = readAnswer(known.rules, line, inHand);
  if (!said.ok) return refused(state, said.error);
  const { answers, shipName } = said.value;
  const changed = answers.reduce(
    (now, answer) => (now.ok ? withAnswer(now.value, answer, corrects) : now),
    accept(known),
  );
  const [{ cell, length }] = answers;
  const tried = tryChange(state, advisor, changed, answers.length === 1 ? cell : undefined);
  return shipName && length ? tell(tried, { kind: 'shipNamed', name: shipName, length }) : tried;
}

function restart(state: Session, advisor: Advisor, rules: Rules): Session {
  return tryPosition(state, advisor, { observation: observationOf(rules), earlier: [] });
}

function removeAnswer(state: Session, advisor: Advisor, cell: Cell): Session {
  const { rules, answers } = advisor.known;
  const others = answers.filter((other) => other.cell !== cell);
  if (others.length === answers.length) return declined(state, 'nothing to undo');
  return tryChange(state, advisor, accept(observationOf(rules, others)), cell);
}

function answer(state: Session, advisor: Advisor, line: string): Session {
  const { rules } = advisor.known;
  const topic = topicNamed(rules, line);
  if (topic) return tell(state, { kind: 'readOut', observation: advisor.known, topic });
  const undone = /^undo /.test(fold(line)) ? parseCell(rules, fold(line).slice('undo '.length)) : undefined;
  if (undone?.ok) return removeAnswer(state, advisor, undone.value);
  switch (fold(line)) {
    case '':
      return state;
    case 'undo':
      return undo(state, advisor);
    case 'init':
      return restart(state, advisor, rules);
    case 'help':
    case '?':
      return refused(state, advisorUsage(rules));
    default:
      return enter(state, advisor, line, 'the last');
  }
}

function submit(state: Session, advisor: Advisor, line: string): Session {
  const { rules } = advisor.known;
  const word = fold(line);
  const preset = presetNamed(word);
  if (preset) return restart(state, advisor, { ...PRESETS[preset], announce: rules.announce });
  if (word === 'resume') return takeOffer(state, advisor);
  if (/^(undo|init)\b/.test(word)) return answer(state, advisor, word);
  const cell = parseCell(rules, word);
  return cell.ok ? opened(state, { ...advisor, cursor: cell.value }) : enter(state, advisor, line, 'any');
}

function keys(advisor: Advisor, state: Session): Binding[] {
  const { rules } = advisor.known;
  const aim = advisorAim(advisor, state.bar.text);
  const aimAt = (now: Session, cursor: Cell): Session => withMode(now, { ...advisor, cursor });
  const goOn: Binding = { keys: ['enter'], label: 'Enter', hint: 'go on', does: (now) => takeOffer(now, advisor) };
  const answers = ANSWER_KEYS.filter(([, outcome]) => outcome !== 'sunk' || rules.announce !== 'none').map(
    ([key, outcome]): Binding => ({
      keys: [key],
      label: key,
      hint: outcome,
      help: `${outcome} at the cursor`,
      does: (now) => enter(now, advisor, `${cellName(rules, aim)} ${outcome}`, 'any'),
    }),
  );
  return [
    ...(advisor.offer ? [goOn] : []),
    ...answers,
    { keys: ['/'], label: '/', hint: 'undo', help: 'undo', does: (now) => undo(now, advisor) },
    {
      keys: ARROWS,
      label: 'arrows',
      hint: `aim (${cellName(rules, aim)})`,
      help: 'aim, or click',
      does: (now, press) => aimAt(now, stepWithin(rules, advisor.cursor, stepOf(press))),
    },
    { keys: ['click'], label: 'click', does: (now, { cell = aim }) => aimAt(now, cell) },
    backKey(state),
    HELP_KEY,
    QUIT_KEY,
  ];
}

export const ADVISOR: Controls<Advisor> = {
  keys,
  submit,
  answer,
  values: {
    commands: ({ isKept }) => (isKept ? SCREEN_COMMANDS : ['quit']),
    words: () => [...SCREEN_WORDS, ...SCREEN_COMMANDS],
  },
  tasks: advisorTasks,
};
