import { accept, type Result, refuse } from '../engine/result';
import { fold } from '../engine/text';
import { unknownWord } from '../session/spelling';
import type { FrontEnd } from '../session/state';
import { type ColourDepth, type Look, THEME_NAMES } from '../tui/theme';
import type { Flags } from './flags';

export type Display = Look & { readonly frontEnd: FrontEnd; readonly mouse: boolean; readonly marks: boolean };

export function wantsAscii(flag: boolean | undefined, env: NodeJS.ProcessEnv): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return flag ?? (!!locale && !/utf-?8/i.test(locale));
}

/** Node's and chalk's own guesses both drop the colours when CI is set. */
function colourDepth(env: NodeJS.ProcessEnv): ColourDepth {
  if (env.NO_COLOR || env.FORCE_COLOR === '0') return 0;
  if (/truecolor|24bit/.test(env.COLORTERM ?? '') || env.WT_SESSION) return 3;
  return /256|direct|kitty|alacritty|ghostty|wezterm|foot/.test(env.TERM ?? '') ? 2 : 1;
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
