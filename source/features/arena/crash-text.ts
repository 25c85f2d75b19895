import { clamp } from '../../common/numbers';

// Picks out of a bot's stderr what its author needs: the error, and their own line.

const MOST_LINES = 8;
const LINES_BEFORE_ERROR = 4;

/** A frame inside Node, Ruby or a package, and Node's closing line. */
const LIBRARY_LINE = /^\s+at .*(\bnode:|node_modules)|^\s+from (<internal:|.*\/lib\/ruby\/)|^Node\.js v\d/;
/** The same, where the source is quoted under it: by Python in indented lines, and by Node down to a caret. */
const QUOTED_LIBRARY =
  /^ {2}File "(<frozen |.*[\\/](lib[\\/]python|Lib[\\/]|site-packages)).*\n( {4}.*\n)*|^node:\S+\n.*\n *\^+\n/gm;
/** As Python and Node start a line, or as Ruby ends one. */
const ERROR_LINE = /^[\w.]*(Error|Exception)\b|^\S.*\([\w:]*(Error|Exception)\w*\)$/;

/** A report shows only the start of a line, and the patterns above are slow on a very long one. */
const MIDDLE_OF_LONG_LINE = /^(.{300}).+(.{100})$/gm;

/** The lines round the last error. Where there is none, they are the last lines. */
export function crashLines(stderr: string): string[] {
  const lines = `${stderr.replaceAll('\r\n', '\n')}\n`
    .replace(MIDDLE_OF_LONG_LINE, '$1$2')
    .replace(QUOTED_LIBRARY, '')
    .split('\n')
    .filter((line) => line.trim() !== '' && !LIBRARY_LINE.test(line));
  const error = lines.findLastIndex((line) => ERROR_LINE.test(line));
  const last = Math.max(0, lines.length - MOST_LINES);
  const first = error < 0 ? last : clamp(error - LINES_BEFORE_ERROR, 0, last);
  return lines.slice(first, first + MOST_LINES);
}
