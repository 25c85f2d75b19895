import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../../common/text';
import { allSunk } from '../../engine/observation';
import { specOf } from '../../engine/rules-spec';
import { newTable } from '../../engine/turns';
import { makeRecord } from '../../records/file-writer';
import { KEYBOARD } from '../../records/match';
import { replaceFile } from '../../storage/files';
import { worstGames } from './coaching';
import type { OwnGame, PlayerResults } from './results';

/** A solo game of the player's own shots. One that a fault or a rival cut short is stored as given up. */
function recordOf({ game: { table, setup }, side }: OwnGame, time: string): string {
  const seat = table.seats[side];
  const match = { id: setup.seed, spec: specOf(setup.rules), seed: setup.seed, assists: [] };
  return makeRecord({
    ...match,
    ...newTable([{ ...seat, player: KEYBOARD }]),
    times: { started: time, played: time },
    resigned: allSunk(seat.sees) ? undefined : 0,
  });
}

/** An earlier match's files are never replaced. */
function freePath(folder: string, stem: string, copy: number = 1): string {
  const path = join(folder, copy === 1 ? stem : `${stem}-${copy}`);
  return existsSync(`${path}.json`) || existsSync(`${path}.txt`) ? freePath(folder, stem, copy + 1) : path;
}

/** Stores a player's worst games and its first fault, and gives the paths of those with a shot to review, worst first. */
export function keepGames(folder: string, label: string, tally: PlayerResults, time: string): string[] {
  const { firstFault } = tally;
  const name = label.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'player';
  return [...worstGames(tally), ...(firstFault ? [firstFault] : [])].flatMap((own) => {
    const { setup, conversations, fault } = own.game;
    const path = freePath(folder, `${name}-${fault ? 'fault' : 'game'}-${setup.number}`);
    replaceFile(`${path}.json`, recordOf(own, time));
    replaceFile(`${path}.txt`, `${conversations[own.side].map(printable).join('\n')}\n`);
    return own.game.table.seats[own.side].shotCount > 0 ? `${path}.json` : [];
  });
}
