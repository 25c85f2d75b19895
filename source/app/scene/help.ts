import { ADVISOR_HELP } from '../../features/advisor/words';
import { isBattleMode } from '../../features/battle/state/modes';
import { battleHelp } from '../../features/battle/words/help';
import { PREFERENCES_HELP } from '../../features/preferences/words';
import { puzzleHelp } from '../../features/puzzle/words/game';
import { REVIEW_HELP } from '../../features/review/words/events';
import { STATS_HELP } from '../../features/stats/words';
import { rivalOf } from '../../records/match';
import { replayCommand } from '../../words/replay';
import type { CommandEntry, SeenMode } from './modes';

export function explanation(mode: SeenMode, { hasScreen }: { hasScreen: boolean }): readonly string[] {
  if (isBattleMode(mode)) return battleHelp(mode, hasScreen);
  switch (mode.kind) {
    case 'review':
    case 'retry':
    case 'share':
      return REVIEW_HELP[mode.kind];
    case 'puzzle':
      return puzzleHelp(mode);
    case 'advisor':
      return ADVISOR_HELP;
    case 'stats':
      return STATS_HELP;
    case 'preferences':
      return PREFERENCES_HELP;
    case 'menu':
      return ['The menu starts a game, or opens your records. The word at the right of a row can be typed in a game.'];
    case 'help':
      return [];
  }
}

/** The command that deals a screen's game again, where it has one. */
export function replayOf(mode: SeenMode): string | undefined {
  return 'match' in mode && !['network', 'bot'].includes(rivalOf(mode.match) ?? '')
    ? replayCommand(mode.match)
    : undefined;
}

export type HelpEntry = { readonly name: string; readonly summary: string };

export function commandEntries(commands: readonly CommandEntry[]): HelpEntry[] {
  return commands.flatMap(({ name, argument, summary }) =>
    summary ? { name: argument ? `${name} ${argument}` : name, summary } : [],
  );
}
