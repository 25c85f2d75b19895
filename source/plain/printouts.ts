import { optionsPhrase } from '../messages/battle/game';
import { REPLAY_HEADING } from '../messages/battle/replay';
import { FOR_A_RANDOM_FLEET } from '../messages/coach/odds';
import { reviewLines } from '../messages/coach/review';
import { ARRAYS_LINE, commandEntries, explanation, type HelpEntry, replayOf } from '../messages/help';
import { challengeLines } from '../messages/records/share';
import { statisticsLines } from '../messages/records/stats';
import { isPlacedByRival, playerSeat } from '../records/match';
import { offerFor } from '../session/input/lines';
import { menuItems } from '../session/modes/menu';
import { isRetryDone } from '../session/modes/retry';
import type { Action } from '../session/reducer';
import { type HelpTopic, shownModeOf, topicOf } from '../session/scene';
import type { Session } from '../session/state';
import { heatLines } from './views';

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

function helpLines({ mode, commands }: HelpTopic): string[] {
  const replay = replayOf(mode);
  return [
    ...explanation(mode, ARRAYS_LINE),
    ...commandEntries(commands.filter(({ screenOnly }) => !screenOnly)).map(entryLine),
    'Enter submits a line. Ctrl+C or Ctrl+D leaves.',
    ...(replay ? [`${REPLAY_HEADING} ${replay}`] : []),
  ];
}

/** What a screen would keep open, line mode prints once and then closes. */
export type Printout = { readonly lines: Iterable<string>; readonly isOffered?: boolean; readonly close: Action };

export function printoutOf(state: Session, isBrief: boolean): Printout | undefined {
  const mode = shownModeOf(state);
  const close: Action = { type: 'press', key: 'escape' };
  switch (mode.kind) {
    case 'stats':
      return { lines: statisticsLines(mode, isBrief), close };
    case 'review':
      return { lines: reviewLines(mode, isBrief), close };
    case 'retry':
      return isRetryDone(mode) && state.modes.length > 1 ? { lines: [], close } : undefined;
    case 'share':
      return { lines: challengeLines(mode, isBrief), isOffered: true, close };
    case 'menu':
      return { lines: menuLines(state), close };
    case 'help':
      return { lines: helpLines(topicOf(state)), close };
    case 'battle': {
      const advice = mode.heat ? mode.advice : undefined;
      const caveat = isPlacedByRival(mode.match) ? [FOR_A_RANDOM_FLEET] : [];
      return (
        advice && {
          lines: [...heatLines(playerSeat(mode.match).sees, advice), ...caveat],
          close: { type: 'command', line: 'heat' },
        }
      );
    }
    default:
      return undefined;
  }
}
