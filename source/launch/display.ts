import { accept, type Result, refuse } from '../engine/result';
import { unknownWord } from '../engine/spelling';
import { fold } from '../engine/text';
import { type ColourDepth, type Look, THEME_NAMES } from '../tui/theme';
import type { Flags } from './flags';

export type Display = Look & { readonly frontEnd: 'screen' | 'line'; readonly mouse: boolean; readonly marks: boolean };

export function wantsAscii(flag: boolean | undefined, env: NodeJS.ProcessEnv): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return flag ?? (!!locale && !/utf-?8/i.test(locale));
}

const FORCED_DEPTHS: ReadonlyMap<string | undefined, ColourDepth> = new Map([
  ['false', 0],
  ['0', 0],
  ['1', 1],
  ['2', 2],
  ['3', 3],
]);

/** Node's and chalk's own guesses both drop the colours when CI is set. */
function colourDepth(env: NodeJS.ProcessEnv): ColourDepth {
  const forced = env.NO_COLOR ? 0 : FORCED_DEPTHS.get(env.FORCE_COLOR);
  if (forced !== undefined) return forced;
  const term = env.TERM ?? '';
  // GNU screen 4 drops truecolour, and still hands down the variables of the terminal round it.
  const isGnuScreen = env.STY || (term.startsWith('screen') && !env.TMUX);
  if (!isGnuScreen && (/truecolor|24bit/i.test(env.COLORTERM ?? '') || env.WT_SESSION)) return 3;
  return /256|direct|kitty|alacritty|ghostty|wezterm|foot/.test(term) ? 2 : 1;
}

export function readDisplay(flags: Flags, env: NodeJS.ProcessEnv, onTerminal: boolean): Result<Display> {
  const asked = flags.theme || 'default';
  const theme = THEME_NAMES.find((name) => name === fold(asked));
  if (!theme) return refuse(unknownWord('theme', asked, THEME_NAMES));
  const isPlain = flags.plain || flags.json || !onTerminal || env.TERM === 'dumb' || env.INK_SCREEN_READER === 'true';
  return accept({
    frontEnd: isPlain ? 'line' : 'screen',
    theme,
    depth: colourDepth(env),
    ascii: wantsAscii(flags.ascii, env),
    mouse: flags.mouse ?? true,
    marks: flags.marks ?? false,
  });
}
