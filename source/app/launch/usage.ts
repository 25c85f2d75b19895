import { fold, formatList } from '../../common/text';
import { HOUSE_RULES } from '../../engine/house-rules';
import { PRESET_NAMES, presetNamed } from '../../engine/rules';
import { dataFolderLine } from '../../features/stats/words';
import { LEVELS } from '../../opponents/roster';
import { LOCAL_RIVALS } from '../../records/match';
import { USUAL_PORT } from '../../records/network/invitation';
import { THEME_NAMES } from '../../records/preferences';
import { type CommandName, DISPLAY_FLAGS, FLAGS_TAKEN, type FlagName, subcommandNamed } from './flags';

const OVERVIEW = `Battleship for the terminal. Sink the fleet by arrow keys, mouse or typing.

Usage
  battleship              play Pacific: 10x10, six ships
  battleship mini         one row, one ship; also ${formatList(PRESET_NAMES.slice(2), 'and')}
  battleship --vs hard    a duel: ${formatList(LOCAL_RIVALS)}
  battleship host         invite a friend on another machine, who runs "join";
                          "abandon" closes such a duel
  battleship daily        the day's fleet, the same for everyone
  battleship puzzle       find the fleet by reasoning, with no luck in it
  battleship resume       go on with your last game
  battleship stats        records and history
  battleship review       learn from your last game; "retry" tries it again
  battleship odds         advice for a game on a real board
  battleship arena        match your own bot against ours; --bot plays it
  battleship relay        a meeting place for friends who cannot connect

In a game, Esc opens the menu and "help" lists the commands. For a screen
reader use --brief, and for a pipe --plain.
"battleship COMMAND --help" explains one command, and "battleship pacific
--help" every option of a game: --size, --ships, --seed, --theme and more.
"battleship --version" gives the version.`;

const RULES_LINE = `RULES is pacific (the default), ${formatList(PRESET_NAMES.slice(1))}.`;

const COMMANDS: Readonly<Record<CommandName, readonly [usage: string, ...about: string[]]>> = {
  play: [
    '[RULES] [options]',
    `Play. ${RULES_LINE}`,
    'Games are stored in your data folder, or in BATTLESHIP_HOME where that is set.',
  ],
  daily: ['daily [YYYY-MM-DD]', "Play the day's fleet, which is the same for everyone, or an earlier day's."],
  resume: [
    'resume',
    'Go on with the unfinished game that you played last.',
    'The host of a network duel can move it with --port, --bind or --via.',
  ],
  stats: ['stats', 'Show your records and, on the full screen, every stored game.'],
  review: ['review [FILE]', "Go through your last finished game, or a friend's file, with the coach."],
  retry: ['retry [FILE]', 'Try the mistakes of your last finished game, or of a file, again.'],
  odds: ['odds [RULES] [options]', 'Get the best shots for a game on a real board.', RULES_LINE],
  host: [
    'host [RULES] [options]',
    'Invite a friend on another machine: send them the line that this shows.',
    RULES_LINE,
    'A coin decides who starts, unless you give --first.',
  ],
  join: [
    'join [INVITATION]',
    "Take a friend's invitation. Without one it asks, which keeps the code out of",
    'the process list.',
  ],
  puzzle: [
    'puzzle [easy|medium|hard|daily [DATE]|FILE] [options]',
    'Solve a Battleship solitaire: one of ours, one that you have typed into a file,',
    'or a game ID or link of Boats. Ours have a --size of 6, 8, 10 or 12.',
    'With --print or --json, a FILE of "-" is stdin.',
  ],
  abandon: [
    'abandon',
    'Close your newest unfinished network duel, and delete its key. It has no',
    'result, unless you had resigned.',
  ],
  arena: [
    'arena [RULES] PLAYER... [options]',
    'Measure bots on the same fleets, or in duels. A player is a command in quotes,',
    `such as "python3 mybot.py", or a level: ${formatList(LEVELS)}.`,
    RULES_LINE,
    'A command runs with your rights. docs/arena.md has the protocol and two bots.',
  ],
  bot: ['bot LEVEL', `Speak the arena's protocol as ${formatList(LEVELS)}.`],
  relay: [
    'relay',
    'Forward duels for "host --via URL". It can read none of them, and stores',
    'nothing. It serves this machine alone unless you give --bind.',
  ],
};

const OPTIONS: Readonly<Record<Exclude<FlagName, 'help' | 'version'>, readonly [usage: string, ...about: string[]]>> = {
  size: ['--size WxH', 'columns by rows, up to 26x26 or 100x1; a bare N is NxN,', 'or Nx1 under mini'],
  ships: ['--ships 4,3,2', 'ship lengths; 6x2-4 is six of random length from 2 to 4'],
  touch: ['--touch, --no-touch', 'whether ships may touch, diagonals included'],
  announce: ['--announce WHAT', `what an answer gives away: ${formatList(HOUSE_RULES.announce)}`],
  setup: ['--setup', 'ask for the size and the ships before play'],
  seed: ['--seed TEXT', 'one seed deals one game, the same on every machine'],
  layout: ['--layout SPANS', 'the hidden fleet, such as B1-B3,E1-G1,C5, or 10-13'],
  reveal: ['--reveal', 'keep the ships visible'],
  save: ['--save', 'store the game although stdin is no terminal'],
  beat: ['--beat N', "a friend's score, to play against in place of par"],
  vs: ['--vs RIVAL', formatList(LOCAL_RIVALS)],
  bot: ['--bot COMMAND', "a duel with a program that speaks the arena's protocol"],
  myLayout: ['--my-layout SPANS', 'your own fleet in a duel, such as A1-A4,C3-E3'],
  turns: [
    '--turns KIND',
    'alternate; again, after a hit; salvo, one shot for each',
    'of your ships afloat; volley, those aimed all at once',
  ],
  salvo: ['--salvo', 'the same as --turns salvo'],
  first: ['--first WHO', formatList(HOUSE_RULES.first)],
  port: ['--port N', `listen on this port, and not ${USUAL_PORT}; 0 takes any free one`],
  bind: ['--bind ADDRESS', 'listen on this address; 0.0.0.0 is every one'],
  via: ['--via URL', 'wait at a relay, and listen on no port'],
  advertise: ['--advertise ADDRESS', 'put this address, or ADDRESS:PORT, in the invitation'],
  name: ['--name NAME', 'your name in duels, which is remembered; two with a', 'comma between them for one keyboard'],
  games: ['--games N', 'for each player or, in duels, each pair; 200 if left out'],
  duels: ['--duels', 'each player places a fleet, and all play all'],
  timeLimit: ['--time-limit MS', 'for each answer of a command; 2000 if left out'],
  keep: ['--keep FOLDER', 'review some games, and store the worst there'],
  letters: ['--letters rows', 'draw the letters on the rows, as many boxed games do'],
  print: ['--print', 'print the puzzle as text, and play nothing'],
  json: ['--json', 'print JSON'],
  plain: ['--plain', 'line mode, for pipes and screen readers'],
  brief: ['--brief', 'line mode that prints no grid unasked'],
  marks: ['--marks', 'one row: misses as 9, and in line mode an index header'],
  ascii: ['--ascii', 'ASCII only'],
  theme: ['--theme NAME', formatList(THEME_NAMES)],
  mouse: ['--no-mouse', 'leave the mouse to the terminal'],
  animation: ['--no-animation', 'no splashes, flashes or sinkings'],
  sound: ['--sound', 'play a sound for each shot, and for a win'],
};

function section(heading: string, flags: readonly FlagName[]): string[] {
  const entries = flags.flatMap((name) => (name === 'help' || name === 'version' ? [] : [OPTIONS[name]]));
  const lines = entries.flatMap(([usage, ...about]) =>
    about.map((text, row) => `  ${(row > 0 ? '' : usage).padEnd(21)}${text}`),
  );
  return lines.length > 0 ? ['', heading, ...lines] : [];
}

/** The help for a subcommand or a rule set, or else the overview. */
export function usageFor(word: string = '', dataFolder?: string): string {
  const name = subcommandNamed(word) ?? (presetNamed(fold(word)) && 'play');
  if (!name) return dataFolder ? `${OVERVIEW}\n${dataFolderLine(dataFolder)}` : OVERVIEW;
  const [usage, ...about] = COMMANDS[name];
  // A network duel is stored with or without --save.
  const flags = FLAGS_TAKEN[name].filter((flag) => flag !== 'save' || (name !== 'host' && name !== 'join'));
  return [
    `Usage: battleship ${usage}`,
    '',
    ...about,
    ...section('Options', flags),
    ...section('Display', ['relay', 'abandon', 'arena', 'bot'].includes(name) ? [] : DISPLAY_FLAGS),
  ].join('\n');
}
