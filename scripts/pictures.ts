import { rmSync, writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { range } from '../source/common/numbers';
import { cellName } from '../source/engine/cell';
import { PRESETS } from '../source/engine/rules';
import { hard } from '../source/opponents/hard';
import { medium } from '../source/opponents/medium';
import { dealtGame, playedOut } from './games';
import { temporaryFolder } from './program';
import { PseudoTerminal } from './pseudo-terminal';
import { type Still, stillOf, svgOf } from './svg';

// Draws the pictures in docs/ from the running program.

const SEED = 'kelp-42';
const COLUMNS = 80;
const SHOTS_FILMED = 12;
const PUZZLE_STEPS = 6;
const FRAME_MILLISECONDS = 60;

async function record(
  name: string,
  play: (terminal: PseudoTerminal) => Promise<Still[]>,
  args: readonly string[] = [],
): Promise<void> {
  const home = temporaryFolder();
  const terminal = new PseudoTerminal([...args, '--seed', SEED], {
    env: { COLORTERM: 'truecolor', BATTLESHIP_HOME: home },
  });
  await terminal.until('BATTLESHIP');
  writeFileSync(`docs/${name}.svg`, svgOf(await play(terminal), COLUMNS));
  await terminal.kill();
  rmSync(home, { recursive: true });
}

/** Sends the keys, and films the screen for a while. */
async function film(terminal: PseudoTerminal, keys: string, milliseconds: number): Promise<Still[]> {
  terminal.send(keys);
  const stills: Still[] = [];
  for (const _ of range(milliseconds / FRAME_MILLISECONDS)) {
    await pause(FRAME_MILLISECONDS);
    await terminal.until('');
    stills.push(stillOf(terminal.emulator, FRAME_MILLISECONDS));
  }
  return stills;
}

async function photograph(
  terminal: PseudoTerminal,
  keys: string,
  ready: string | RegExp,
  milliseconds: number = 0,
): Promise<Still[]> {
  terminal.send(keys);
  await terminal.until(ready);
  await pause(6 * FRAME_MILLISECONDS);
  return [stillOf(terminal.emulator, milliseconds)];
}

const { answers } = playedOut(dealtGame(PRESETS.pacific, SEED), hard, SEED).sees;
const cells = answers.map(({ cell }) => cellName(PRESETS.pacific, cell).toLowerCase());
const typed = (lines: readonly string[]): string => lines.map((line) => `${line}\r`).join('');

await record('game', async (terminal) => {
  const stills = await film(terminal, '', 900);
  for (const cell of cells.slice(0, SHOTS_FILMED))
    stills.push(...(await film(terminal, cell, 240)), ...(await film(terminal, '\r', 480)));
  stills.push(...(await photograph(terminal, typed(cells.slice(SHOTS_FILMED, -2)), `Shots ${cells.length - 2}`, 900)));
  for (const cell of cells.slice(-2)) stills.push(...(await film(terminal, `${cell}\r`, 600)));
  return [...stills, ...(await photograph(terminal, '', /Luck +[-+]/, 3500))];
});
await record('heat', (terminal) => photograph(terminal, typed([...cells.slice(0, 24), 'heat']), 'Chance of a ship'));

const weaker = playedOut(dealtGame(PRESETS.pacific, SEED), medium, SEED).sees.answers;
const weakerCells = weaker.map(({ cell }) => cellName(PRESETS.pacific, cell));
await record('review', (terminal) =>
  photograph(terminal, `${typed([...weakerCells, 'review'])}`, '<<Review>>').then(() =>
    photograph(terminal, '', 'Lesson'),
  ),
);

const duelShots = typed(['', ...cells.slice(0, 22)]);
await record('duel', (terminal) => photograph(terminal, duelShots, /Shots 22.*Your turn/s), ['--vs', 'admiral']);
await record(
  'puzzle',
  async (terminal) => {
    for (const _ of range(PUZZLE_STEPS)) {
      await photograph(terminal, '\t\t', 'Tab do it');
      await photograph(terminal, '\t', 'Tab hint');
    }
    return photograph(terminal, '\t\t', 'Tab do it');
  },
  ['puzzle', 'medium'],
);
