// A thread of its own, since the library blocks while it looks for a player. Any failure ends the thread.

import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import findPlayer from 'play-sound';
import wavefile from 'wavefile';
import { listed } from '../../engine/text';
import { makeFolder, replaceFile } from '../storage/files';
import { causeOf } from '../storage/game-file';
import { SAMPLE_RATE, type SoundName, samplesOf } from './samples';

/** Each of these plays a WAV file that is named as its only argument. */
const PLAYERS = ['afplay', 'paplay', 'pw-play', 'aplay', 'play'];
/** A paste of many shots must not start a player for each. */
const MOST_AT_ONCE = 3;

const folder: string = workerData;
const player = findPlayer({ players: PLAYERS });
const written = new Set<SoundName>();
let playing = 0;

if (!player.player) throw new Error(`no audio player was found. Install ${listed(PLAYERS.slice(1))}.`);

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

parentPort?.on('message', (name: SoundName) => {
  if (playing === MOST_AT_ONCE) return;
  playing++;
  player.play(fileOf(name), (status) => {
    playing--;
    if (status) throw new Error(`${player.player} failed with status ${status}.`);
  });
});
