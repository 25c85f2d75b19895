import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../scripts/program';
import { openGame } from '../../source/app/state/open-game';
import { range } from '../../source/common/numbers';
import { accept } from '../../source/common/result';
import { spanName } from '../../source/engine/ship';
import { search } from '../../source/features/puzzle/logic/search';
import { PUZZLES } from '../../source/features/puzzle/records/kind';
import { BATTLES } from '../../source/records/kinds';
import { hasFlaw } from '../../source/records/verdict';
import { Archive } from '../../source/storage/archive';
import { folderCache } from '../../source/storage/cache';
import { syncFolder } from '../../source/storage/files';
import { SHORT_LAYOUT, SHORT_SHIPS, unwrap } from '../support/basics';
import { play, start } from '../support/sessions';

const KINDS = [
  {
    name: 'games',
    kind: BATTLES,
    opening: ['i5'],
    moves: ['a1', 'a2'],
    ending: SHORT_SHIPS.slice(1),
    /** A change that is no move, and how to read it. */
    note: (match) => ({ ...match, seats: [{ ...match.seats[0], pencilMarks: [7] }] }),
    noteOf: (match) => match.seats[0].pencilMarks,
  },
  {
    name: 'puzzles',
    kind: PUZZLES,
    opening: ['puzzle 6', 'water row 1', 'undo', 'ship a1', 'undo'],
    moves: ['water row 2', 'water row 3'],
    ending: [],
    note: (game) => ({ ...game, milliseconds: 9000 }),
    noteOf: (game) => game.milliseconds,
  },
];

describe.each(KINDS)('the archive of $name', ({ kind, opening, moves, ending, note, noteOf }) => {
  const movesOf = (game) => kind.summarize(game).standingMoves ?? kind.summarize(game).told;
  const begun = play(start({ layout: SHORT_LAYOUT }), opening);
  const { id } = openGame(begun);
  const solution = () =>
    search(openGame(begun).puzzle).first.map((ship) => `ship ${spanName(openGame(begun).puzzle, ship)}`);
  const lastMoves = kind === PUZZLES ? solution() : ending;

  function setUp() {
    const data = temporaryFolder();
    const windowOn = () =>
      new Archive(
        kind,
        accept(data),
        folderCache(join(data, 'cache'), () => 'build'),
      );
    const [one, two] = [windowOn(), windowOn()];
    const saved = one.save(openGame(begun)).game;
    const after = (...lines) => ({ ...openGame(play(begun, lines)), lastSaved: saved.lastSaved });
    const folder = join(data, kind.folder);
    const names = () => readdirSync(folder).filter((name) => name.endsWith('.json'));
    return { one, two, saved, after, windowOn, folder, names, path: join(folder, `${id}.json`) };
  }

  test('keeps the moves of two windows, the later in a copy, and lists both', async () => {
    const { one, two, after } = setUp();
    two.save(after(moves[0]), 'unused');
    expect(one.save(after(moves[1]), 'copy').game).toMatchObject({ id: 'copy' });
    expect(movesOf(unwrap(one.open(id)))).toEqual(movesOf(after(moves[0])));
    expect(movesOf(unwrap(one.open('copy')))).toEqual(movesOf(after(moves[1])));
    expect((await one.list()).summaries).toHaveLength(2);
  });

  test('takes a file that was saved again in another form for the same game', () => {
    const { one, after, path, names } = setUp();
    writeFileSync(path, `\ufeff${JSON.stringify(JSON.parse(readFileSync(path, 'utf8')))}`);
    expect(one.save(after(moves[0]), 'copy').game.id).toBe(id);
    expect(names()).toHaveLength(1);
  });

  test.each(['before', 'after'])('merges a mark or the clock from %s a move in another window', async (order) => {
    const { one, two, saved, after } = setUp();
    const saves = [() => one.save(note(saved), 'copy'), () => two.save(after(moves[0]), 'copy')];
    for (const save of order === 'before' ? saves : saves.toReversed()) save();
    const stored = unwrap(one.open(id));
    expect([(await one.list()).summaries.length, noteOf(stored)]).toEqual([1, noteOf(note(saved))]);
    expect(movesOf(stored)).toEqual(movesOf(after(moves[0])));
  });

  test('stores the verdict with the last move, and leaves a finished file alone', () => {
    const { one, two, saved, after, path } = setUp();
    const { verdict } = two.save(after(...lastMoves)).game;
    const text = readFileSync(path, 'utf8');
    expect([verdict, JSON.parse(text).verdict]).toEqual(
      new Array(2).fill({ flaws: kind === PUZZLES ? [] : ['assisted'] }),
    );
    one.save(note(saved), 'copy');
    expect(readFileSync(path, 'utf8')).toBe(text);
  });

  test.each([
    ['is copied', (path) => cpSync(path, path.replace('.json', '.sync-conflict-1.json'))],
    ['is emptied', (path) => writeFileSync(path, '')],
    ['is deleted', (path) => rmSync(path)],
  ])('a game whose file %s and later comes back is listed once, and not replayed', async (_, meddle) => {
    const { one, after, path } = setUp();
    const text = readFileSync(path);
    meddle(path);
    const { game, branch } = one.save(after(moves[0]), 'spare');
    writeFileSync(path, text);
    const ended = one.save({ ...after(moves[0], ...lastMoves), id: game.id, lastSaved: game.lastSaved }, 'other');
    expect([branch, ended.branch, hasFlaw(ended.game, 'replayed')]).toEqual([undefined, undefined, false]);
    expect((await one.list()).summaries).toMatchObject([{ finished: true }]);
  });

  test.runIf(process.platform === 'linux')('a real lease on the file is no second window', async () => {
    const { one, after, path } = setUp();
    const script = `import fcntl, signal, sys
signal.signal(signal.SIGIO, signal.SIG_IGN)
file = open(sys.argv[1])
fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_WRLCK)
print(flush=True)
sys.stdin.read()`;
    const holder = spawn('python3', ['-c', script, path]);
    onTestFinished(() => holder.kill());
    await once(holder.stdout, 'data');
    const saved = one.save(after(...lastMoves), 'spare');
    holder.stdin.end();
    await once(holder, 'exit');
    expect([saved.game.id, saved.branch, hasFlaw(saved.game, 'replayed')]).toEqual(['spare', undefined, false]);
    expect(await one.list()).toMatchObject({ summaries: [{ id: 'spare' }], notices: [] });
  });

  test('an error after the rename costs nothing', async () => {
    const { one, after, folder } = setUp();
    const failing = new Archive(kind, accept(join(folder, kind.folder && '..')), undefined, (path, text) => {
      writeFileSync(path, text);
      throw new Error('too late');
    });
    expect(failing.save(after(moves[0]), 'spare').failure).toContain('too late');
    expect(one.save(after(moves[0], ...lastMoves), 'spare')).toMatchObject({ game: { id } });
    expect(hasFlaw(unwrap(one.open(id)), 'replayed')).toBe(false);
  });

  test('never overwrites a damaged file, and names it in the list', async () => {
    const { one, after, path } = setUp();
    writeFileSync(path, '{"cut');
    expect(one.save(after(moves[0]), 'copy').game.id).toBe('copy');
    expect(readFileSync(path, 'utf8')).toBe('{"cut');
    expect(await one.list()).toMatchObject({
      summaries: [{ id: 'copy' }],
      notices: [expect.stringContaining(`${id}.json`)],
    });
  });

  test('lists unchanged files from the cache, and stops when it is told to', async () => {
    const { one, windowOn, folder, path } = setUp();
    for (const number of range(300)) cpSync(path, join(folder, `${number}.json`));
    await expect(one.list(AbortSignal.abort())).rejects.toThrow();
    // A file is cached only once it has been unchanged for a while.
    vi.setSystemTime(Date.now() + 60_000);
    onTestFinished(() => vi.useRealTimers());
    const { summaries } = await one.list();
    const parse = vi.spyOn(kind, 'parse');
    onTestFinished(() => parse.mockRestore());
    expect((await windowOn().list()).summaries).toEqual(summaries);
    expect([summaries.length, parse.mock.calls.length]).toEqual([1, 0]);
  });
});

test.runIf(process.platform === 'linux')('a folder that cannot be synced is no error, and a missing one is', () => {
  // The kernel answers EINVAL for /proc, as it does for a share of SMB or VirtualBox.
  expect(() => syncFolder('/proc')).not.toThrow();
  expect(() => syncFolder('/proc/missing')).toThrow('ENOENT');
});
