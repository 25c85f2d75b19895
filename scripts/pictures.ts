import { rmSync, writeFileSync } from 'node:fs';
import type { IBufferCell, Terminal } from '@xterm/headless';
import { cellName } from '../source/engine/cell';
import { range } from '../source/engine/numbers';
import { PRESETS } from '../source/engine/rules';
import { medium } from '../source/opponents/medium';
import { dealtGame, playedOut } from './games';
import { temporaryFolder } from './program';
import { PseudoTerminal } from './pseudo-terminal';

// Draws the pictures in docs/ from the running program.

const SEED = 'kelp-42';
const CELL = { width: 9, height: 19 };
const MARGIN = 12;
const INK = '#dddddd';
const PAPER = '#16161a';

function hex(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

function drawCell(cell: IBufferCell, x: number, y: number): { paper: string; ink: string } {
  const character = cell
    .getChars()
    .trim()
    .replace(/[<>&]/g, (markup) => `&#${markup.charCodeAt(0)};`);
  const colour = cell.isFgRGB() ? ` fill="${hex(cell.getFgColor())}"` : '';
  const size = `width="${CELL.width}" height="${CELL.height}"`;
  return {
    paper: cell.isBgRGB() ? `<rect x="${x}" y="${y}" ${size} fill="${hex(cell.getBgColor())}"/>` : '',
    ink:
      character &&
      `<text x="${x}" y="${y + 14}"${colour}${cell.isBold() ? ' font-weight="bold"' : ''}>${character}</text>`,
  };
}

function svgOf({ cols, rows, buffer }: Terminal): string {
  const cells = range(rows).flatMap((row) =>
    range(cols).flatMap((column) => {
      const cell = buffer.active.getLine(row)?.getCell(column);
      return cell ? drawCell(cell, MARGIN + column * CELL.width, MARGIN + row * CELL.height) : [];
    }),
  );
  const size = `width="${cols * CELL.width + 2 * MARGIN}" height="${rows * CELL.height + 2 * MARGIN}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">`,
    `<rect ${size} rx="8" fill="${PAPER}"/>`,
    `<g shape-rendering="crispEdges">${cells.map((cell) => cell.paper).join('')}</g>`,
    `<g fill="${INK}">${cells.map((cell) => cell.ink).join('')}</g>`,
    '</svg>\n',
  ].join('\n');
}

async function picture(name: string, args: readonly string[], keys: string, ready: string): Promise<void> {
  const home = temporaryFolder();
  const terminal = new PseudoTerminal(['--seed', SEED, ...args], {
    env: { COLORTERM: 'truecolor', BATTLESHIP_HOME: home },
  });
  await terminal.until('BATTLESHIP');
  terminal.send(keys);
  await terminal.until(ready);
  writeFileSync(`docs/${name}.svg`, svgOf(terminal.emulator));
  await terminal.kill();
  rmSync(home, { recursive: true });
}

const { answers } = playedOut(dealtGame(PRESETS.pacific, SEED), medium, SEED).sees;
const shots = answers.map(({ cell }) => `${cellName(PRESETS.pacific, cell)}\r`);

await picture('game', [], [...shots.slice(0, 24), 'hint\r'].join(''), 'Best shot');
await picture('heat', [], [...shots.slice(0, 24), 'heat\r'].join(''), 'Chance of a ship');
await picture('review', [], [...shots, 'review\r'].join(''), 'Skill');
