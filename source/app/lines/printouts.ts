import { inChunks } from '../../common/numbers';
import { isCommonEvent } from '../../controls/events';
import { advisorPictures } from '../../features/advisor/lines';
import { ADVISOR_PROMPT } from '../../features/advisor/words';
import { battlePictures, battlePrintout, battlePrompt } from '../../features/battle/lines';
import { isBattleMode } from '../../features/battle/state/modes';
import { puzzleLines } from '../../features/puzzle/lines/events';
import { PUZZLE_PROMPT, SHORT_PUZZLE_PROMPT } from '../../features/puzzle/words/game';
import { reviewPictures, reviewPrintout } from '../../features/review/lines/printouts';
import { RETRY_PROMPT } from '../../features/review/words/retry';
import { statisticsLines } from '../../features/stats/lines';
import { COMMAND_PROMPT, OCEAN_TITLE, optionsPhrase } from '../../words/game';
import { REPLAY_HEADING } from '../../words/replay';
import { type LineStyle, oceanLines, type Printout } from '../../words/seas';
import { offerFor } from '../reducer/lines';
import { menuItems } from '../reducer/menu';
import { commandEntries, explanation, type HelpEntry, replayOf } from '../scene/help';
import type { HelpTopic, SeenMode } from '../scene/modes';
import { unnamedModeOf } from '../scene/modes';
import type { GameEvent } from '../state/events';
import type { Session } from '../state/session';
import { sentencesOf } from '../words/events';

const NAMES_PER_LINE = 8;

function entryLine({ name, summary }: HelpEntry): string {
  return `  ${name.padEnd(13)} ${summary}`;
}

/** Line mode lists the commands of every page at once. */
function menuLines(state: Session): string[] {
  const items = (['New game', 'Duel', undefined] as const).flatMap((page) => menuItems(state, page));
  return items.flatMap(({ command, detail }) =>
    command && command !== 'vs human' && !offerFor(state, command)?.command.screenOnly
      ? entryLine({ name: command, summary: typeof detail === 'string' ? detail : optionsPhrase(detail) })
      : [],
  );
}

/** Short enough to listen to. */
function briefHelpLines({ mode, commands }: HelpTopic): string[] {
  const names = commands.flatMap(({ name, summary, screenOnly }) => (summary && !screenOnly ? name : []));
  return [
    ...explanation(mode, { hasScreen: false }),
    ...inChunks(names, NAMES_PER_LINE).map((line, index) => `${index === 0 ? 'Commands: ' : ''}${line.join(', ')}.`),
    '"help all" says what each command does.',
  ];
}

function helpLines({ mode, commands }: HelpTopic): string[] {
  const replay = replayOf(mode);
  return [
    ...explanation(mode, { hasScreen: false }),
    ...commandEntries(commands.filter(({ screenOnly }) => !screenOnly)).map(entryLine),
    'Enter submits a line. Ctrl+C or Ctrl+D leaves.',
    ...(replay ? [`${REPLAY_HEADING} ${replay}`] : []),
  ];
}

export function printoutOf(state: Session, { isBrief }: { isBrief: boolean }): Printout | undefined {
  const mode = unnamedModeOf(state);
  if (isBattleMode(mode)) return battlePrintout(mode);
  switch (mode.kind) {
    case 'review':
    case 'retry':
    case 'share':
      return reviewPrintout(mode, isBrief, state.modes.length === 1);
    case 'stats':
      return { lines: statisticsLines(mode, isBrief) };
    case 'menu':
      return { lines: menuLines(state) };
    case 'help':
      return { lines: (isBrief && !mode.showsAll ? briefHelpLines : helpLines)(mode.topic) };
    case 'puzzle':
    case 'advisor':
    case 'preferences':
      return undefined;
  }
}

/** The question that a mode asks. */
export function modePrompt(mode: SeenMode, isShort: boolean): string {
  if (isBattleMode(mode)) return battlePrompt(mode, isShort);
  switch (mode.kind) {
    case 'puzzle':
      return isShort ? SHORT_PUZZLE_PROMPT : PUZZLE_PROMPT;
    case 'retry':
      return RETRY_PROMPT;
    case 'advisor':
      return ADVISOR_PROMPT;
    case 'review':
    case 'share':
    case 'stats':
    case 'preferences':
    case 'menu':
    case 'help':
      return COMMAND_PROMPT;
  }
}

/** All that is printed of an event: its sentences, and then any picture. */
export function eventLines(event: GameEvent, style: LineStyle): string[] {
  const sentences = sentencesOf(event);
  if (isCommonEvent(event)) {
    const isBoard = event.kind === 'readOut' && event.topic === 'board';
    return isBoard ? oceanLines(OCEAN_TITLE, { sees: event.observation, shown: [] }, style.letters) : sentences;
  }
  switch (event.from) {
    case undefined:
      return sentences;
    case 'battle':
      return [...sentences, ...battlePictures(event, style)];
    case 'review':
      return [...sentences, ...reviewPictures(event, style)];
    case 'puzzle':
      return puzzleLines(event, style.brief);
    case 'advisor':
      return [...sentences, ...advisorPictures(event, style)];
  }
}
