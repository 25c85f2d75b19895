import { nearestWord } from '../../common/spelling';
import { quote } from '../../common/text';
import { PRESET_NAMES } from '../../engine/rules';
import { LEVELS } from '../../opponents/roster';
import type { Bot } from './bot';
import { MILLISECONDS_TO_START } from './bot';
import type { FaultReport } from './faults';
import { Fault } from './faults';
import { GREETING } from './protocol';

function indentUnder(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`  ${heading}`, ...lines.map((line) => `    ${line}`)] : [];
}

const LATE_ADVICE = [
  '  --time-limit gives it longer for each answer.',
  `  Work that it does only once belongs before "ready", where it has ${MILLISECONDS_TO_START / 1000} seconds.`,
];

export function faultDetails({ kind, message, lastLines, stderr }: FaultReport): string[] {
  return [
    `  ${message}`,
    ...(kind === 'late' && lastLines.at(-1) !== `> ${GREETING}` ? LATE_ADVICE : []),
    ...indentUnder('The last lines, to it (>) and from it (<):', lastLines),
    ...indentUnder('From its stderr:', stderr),
  ];
}

/** A bot that exits before it is ready has not started. Any other fault is left to its first game. */
export async function startProblem(bot: Bot, command: string): Promise<string | undefined> {
  const fault: unknown = await bot.ready().catch((error: unknown) => error);
  if (!(fault instanceof Fault) || fault.kind !== 'exit') return undefined;
  const { stderr } = await bot.reportFault(fault, 0);
  const isOneWord = /^\S+$/.test(command);
  const nearest = /^\p{L}+$/u.test(command) && nearestWord(command, [...LEVELS, ...PRESET_NAMES]);
  const advice = nearest
    ? `Did you mean "${nearest}"?`
    : isOneWord && 'A command of several words needs quotes, as in "python3 mybot.py".';
  return [
    `${quote(command, 60)} cannot start: before it said "ready", ${fault.message.replace('It', 'it')}`,
    ...indentUnder('From its stderr:', stderr),
    ...(advice ? [advice] : []),
  ].join('\n');
}
