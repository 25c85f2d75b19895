// A thread of its own, so that no key waits while a sound is made or a player starts. A failure ends the thread.

import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import wavefile from 'wavefile';
import { formatList } from '../../common/text';
import { makeFolder, replaceFile } from '../../storage/files';
import { causeOf } from '../../storage/game-file';
import { SAMPLE_RATE, type SoundName, samplesOf } from './samples';

/** Each of these plays a WAV file that is named as its only argument. */
const PLAYERS = ['afplay', 'paplay', 'pw-play', 'aplay', 'play'];
/** A paste of many shots must not start a player for each. */
const MOST_AT_ONCE = 3;

const folder: string = workerData;
const written = new Set<SoundName>();
/** The players that have not failed, and how those that are installed failed. */
let players = PLAYERS;
const failures: string[] = [];
let playing = 0;

function fileOf(name: SoundName): string {
  const path = join(folder, `${name}.wav`);
  if (written.has(name)) return path;
  const wave = new wavefile.WaveFile();
  wave.fromScratch(1, SAMPLE_RATE, '16', samplesOf(name));
  try {
    makeFolder(folder);
    replaceFile(path, wave.toBuffer());
  } catch (error) {
    throw new Error(`cannot write to ${folder}: ${causeOf(error)}`);
  }
  written.add(name);
  return path;
}

/** A player may be installed and still not work, as paplay without a sound server, so the next one is tried. */
function play(file: string): void {
  const player = players.at(0);
  if (!player)
    throw new Error(failures.join(' ') || `no audio player was found. Install ${formatList(PLAYERS.slice(1))}.`);
  const tryNext = (failure?: string): void => {
    if (failure && players.includes(player)) failures.push(failure);
    players = players.filter((other) => other !== player);
    play(file);
  };
  spawn(player, [file], { stdio: 'ignore' })
    .on('error', () => tryNext())
    .on('exit', (status, signal) => {
      if (status === 0) playing--;
      else tryNext(signal ? `${player} was ended by ${signal}.` : `${player} failed with status ${status}.`);
    });
}

parentPort?.on('message', (name: SoundName) => {
  if (playing === MOST_AT_ONCE) return;
  playing++;
  play(fileOf(name));
});
