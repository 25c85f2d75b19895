import { accept, type Result, refuse } from '../../common/result';
import { unknownWord } from '../../common/spelling';
import { fold } from '../../common/text';
import { LETTER_AXES } from '../../engine/cell';
import { type Preferences, parseTheme } from '../../records/preferences';
import type { Abilities, ColourDepth } from '../../ui/theme/theme';
import type { LineStyle } from '../../words/seas';
import type { Flags } from './flags';

export type Display = Abilities & {
  readonly frontEnd: 'screen' | 'line';
  readonly style: LineStyle;
  /** The preferences that flags gave, which win over the remembered ones. */
  readonly preferences: Partial<Preferences>;
};

/** A locale that names no charset, such as en_IN, is taken for UTF-8. The Linux console's fonts lack the hulls. */
export function wantsAscii(flag: boolean | undefined, env: NodeJS.ProcessEnv): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  return flag ?? (/^(C|POSIX)$|\.(?!utf-?8)/i.test(locale) || /^linux\b/.test(env.TERM ?? ''));
}

/** The values of FORCE_COLOR as Node reads them. Any other means no colour. */
const FORCED_DEPTHS: ReadonlyMap<string, ColourDepth> = new Map([
  ['', 1],
  ['true', 1],
  ['1', 1],
  ['2', 2],
  ['3', 3],
]);

/** Node's and chalk's own guesses both drop the colours when CI is set. */
function colourDepth(env: NodeJS.ProcessEnv): ColourDepth {
  if (env.NO_COLOR) return 0;
  if (env.FORCE_COLOR !== undefined) return FORCED_DEPTHS.get(env.FORCE_COLOR) ?? 0;
  const term = env.TERM ?? '';
  if (/^vt\d+(?!.*colou?r)|-(m|mono)$/.test(term)) return 0;
  // GNU screen 4 drops truecolour, and still hands down the variables of the terminal round it.
  const isGnuScreen = env.STY || (term.startsWith('screen') && !env.TMUX);
  if (!isGnuScreen && (/truecolor|24bit/i.test(env.COLORTERM ?? '') || env.WT_SESSION)) return 3;
  return /256|direct|kitty|alacritty|ghostty|wezterm|foot/.test(term) ? 2 : 1;
}

export function readDisplay(flags: Flags, env: NodeJS.ProcessEnv, onTerminal: boolean): Result<Display> {
  const theme = flags.theme ? parseTheme(flags.theme) : accept(undefined);
  if (!theme.ok) return theme;
  const letters = LETTER_AXES.find((axis) => [axis, axis.slice(0, -1)].includes(fold(flags.letters ?? '')));
  if (flags.letters && !letters) return refuse(`--letters: ${unknownWord('choice', flags.letters, LETTER_AXES)}`);
  const isScreenReader = env.INK_SCREEN_READER === 'true';
  const isPlain = flags.plain || flags.brief || flags.json || !onTerminal || env.TERM === 'dumb' || isScreenReader;
  const given = Object.entries({
    theme: theme.value,
    mouse: flags.mouse,
    animation: flags.animation,
    sound: flags.sound,
    letters,
  });
  return accept({
    frontEnd: isPlain ? 'line' : 'screen',
    depth: colourDepth(env),
    ascii: wantsAscii(flags.ascii, env),
    style: { marks: flags.marks ?? false, brief: flags.brief ?? isScreenReader, letters },
    preferences: Object.fromEntries(given.filter(([, value]) => value !== undefined)),
  });
}
