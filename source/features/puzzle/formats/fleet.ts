import { range, sortDescending } from '../../../common/numbers';
import { accept, type Result, refuse } from '../../../common/result';
import type { Sea } from '../../../engine/cell';
import { PUZZLE_LIMITS } from '../logic/puzzle';
import type { TextLine } from './lines';

// The ways in which people write a puzzle's fleet.

type FleetLine = { readonly number: number; readonly lengths: readonly number[] };

/** So many ships of one length. */
type Group = readonly [count: number, length: number];

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER_WORD = new RegExp(`\\b(${NUMBER_WORDS.join('|')})\\b`, 'g');

/** A word for ships, and the list after it. "A ship of 1" is from the key to the marks. */
const LABELLED = /(?<!\p{L}|\ba )(?:ships?|boats|fleet|lengths)(?: are| is| of)?[^\p{L}\d#]{0,5}(\d.*?)[ )\]}.]?$/u;
const LIST = /^\d+(?:(?: | ?[-+/] ?| and )\d+)*$/;
const TIMES = /(?<!\d)(\d+) ?[x×*] ?(\d+)/g;
const IN_WORDS = /(?<!\d)(\d+) (?:\p{L}+ ){0,2}?(?:of (?:length |size )?|length |size |\()(\d+)(?: cells?| long)?\)?/gu;

/** Numbers that may be about ships: after a word for them, before a class of ship, as a product, or three in a row. */
const MAY_GIVE_SHIPS =
  /^(?:ships?|boats|fleet|lengths)(?!\p{L})\D*\d+\D+\d|(?<!\d)\d\d? \d\d? \d\d?(?!\d)|\d ?[x×*] ?\d|\d ?x? (?:carrier|cruiser|destroyer|submarine|battleship |battleship$)|(?:carrier|cruiser|destroyer|submarine)s?\W+\d/u;

/** Ships side by side, as in "<##> <#> <> o o". */
export function isDrawnFleet(text: string): boolean {
  return /^(?:<#*>|[#@]+|o)(?: (?:<#*>|[#@]+|o))+$/.test(text) && /\S\S/.test(text);
}

/** As in "4-3-2". */
export function isJoinedList(text: string): boolean {
  return /^\d(?: ?[-+/] ?\d){2,}$/.test(text);
}

/** The groups that make up the whole text. */
function groupsIn(text: string, pattern: RegExp): Group[] | undefined {
  const groups = [...text.matchAll(pattern)].map(([, first, second]): Group => [Number(first), Number(second)]);
  return groups.length > 0 && /^(?:[ +.)]|and)*$/.test(text.replace(pattern, '')) ? groups : undefined;
}

/** A count past the limit is cut short, and refused later for being past it. */
function lengthsIn(groups: readonly Group[]): number[] {
  return sortDescending(
    groups.flatMap(([count, length]) => range(Math.min(count, PUZZLE_LIMITS.ships + 1)).map(() => length)),
  );
}

/** "2x3" is two ships of 3, unless the list shows that it starts each product with a length. */
function readProducts(groups: readonly Group[]): Result<number[]> {
  const asWritten = lengthsIn(groups);
  const turned = lengthsIn(groups.map(([length, count]) => [count, length]));
  const differ = (side: 0 | 1): boolean => new Set(groups.map((group) => group[side])).size === groups.length;
  const falls = groups.length > 1 && groups.every(([first], index) => index === 0 || first < groups[index - 1][0]);
  if (asWritten.join() === turned.join() || (differ(1) && !falls)) return accept(asWritten);
  return differ(0) && !differ(1)
    ? accept(turned)
    : refuse('either number of each pair could be the length. Give every length, as in "ships 4,3,3,2".');
}

function readFleet(text: string): Result<number[]> | undefined {
  const labelled = LABELLED.exec(text)?.[1].trim();
  const bare = text.replace(/^(?:ships|boats|fleet)\W*/, '');
  const numbers = (list: string): number[] => list.split(/\D+/).map(Number);
  if (isDrawnFleet(bare)) return accept(bare.split(' ').map(({ length }) => length));
  const inWords = groupsIn(bare, IN_WORDS);
  if (inWords && (inWords.length > 1 || !labelled?.includes(' '))) return accept(lengthsIn(inWords));
  const products = groupsIn(labelled ?? text, TIMES);
  if (products) return readProducts(products);
  if (labelled)
    return LIST.test(labelled) ? accept(numbers(labelled)) : refuse('give each ship\'s length, as in "ships 4,3,3,2".');
  return isJoinedList(text) ? accept(numbers(text)) : undefined;
}

/** A fleet may take a line for each length. */
function withGroupsJoined(lines: readonly TextLine[]): TextLine[] {
  const isGroup = ({ text }: TextLine): boolean => (groupsIn(text, TIMES) ?? groupsIn(text, IN_WORDS))?.length === 1;
  const groups = lines.filter(isGroup);
  const joined = groups.slice(0, 1).map(({ number }) => ({ number, text: groups.map(({ text }) => text).join(' ') }));
  return [...joined, ...lines.filter((line) => !isGroup(line))];
}

/** A line that may give the fleet and cannot be read is refused, since the usual fleet could be a wrong guess. */
export function fleetIn(others: readonly TextLine[], { width, height }: Sea): Result<FleetLine | undefined> {
  const size = new RegExp(`(?<!\\d)(?:${width} ?[x×] ?${height}|${height} ?[x×] ?${width})(?!\\d)`);
  const lines = withGroupsJoined(
    others.map(({ number, text }) => ({
      number,
      text: text.replace(size, 'size').replace(NUMBER_WORD, (word) => String(NUMBER_WORDS.indexOf(word) + 1)),
    })),
  );
  const read = lines.map((line) => ({ ...line, fleet: readFleet(line.text) }));
  const [line, another] = read.filter(({ fleet }) => fleet);
  const doubtful = read.find(({ fleet, text }) => !fleet && MAY_GIVE_SHIPS.test(text));
  if (another)
    return refuse(`Lines ${line.number} and ${another.number} both give the ships. A file holds one puzzle.`);
  if (line?.fleet)
    return line.fleet.ok
      ? accept({ number: line.number, lengths: line.fleet.value })
      : refuse(`Line ${line.number}: ${line.fleet.error}`);
  return doubtful
    ? refuse(`Line ${doubtful.number}: if it gives the ships, write them as in "ships 4,3,3,2". If not, remove it.`)
    : accept(undefined);
}
