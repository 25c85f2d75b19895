import { randomFor } from '../../common/random';

export type SoundName = 'splash' | 'hit' | 'sinking' | 'win';

export const SAMPLE_RATE = 22_050;

/** The level at a time in seconds, from -1 to 1. It is called once for each sample, in order. */
type Voice = (time: number) => number;

/** White noise through a one-pole low-pass filter. `brightness` runs from 0 to 1. */
function noise(brightness: number): Voice {
  const random = randomFor('', 'noise');
  const gain = Math.sqrt((2 - brightness) / brightness);
  let level = 0;
  return () => {
    level += brightness * (2 * random.fraction() - 1 - level);
    return gain * level;
  };
}

/** A sine wave whose frequency changes by `slide` hertz a second. */
function tone(hertz: number, slide: number = 0): Voice {
  return (time) => Math.sin(2 * Math.PI * time * (hertz + (slide * time) / 2));
}

/** The voice from `start` on, with a short attack and an exponential decay. */
function struck(voice: Voice, volume: number, decay: number, start: number = 0): Voice {
  return (time) => {
    const age = time - start;
    return age < 0 ? 0 : volume * Math.min(1, age / 0.005) * Math.exp(-age / decay) * voice(age);
  };
}

const C_MAJOR = [523, 659, 784, 1047];

const SOUNDS: Readonly<Record<SoundName, () => [seconds: number, ...voices: Voice[]]>> = {
  splash: () => [0.4, struck(tone(250, 3000), 0.25, 0.03), struck(noise(0.6), 0.3, 0.08, 0.03)],
  hit: () => [0.6, struck(tone(110, -120), 0.4, 0.1), struck(noise(0.08), 0.45, 0.12)],
  sinking: () => [
    1.3,
    struck(noise(0.04), 0.5, 0.25),
    struck(tone(220, -140), 0.25, 0.35, 0.1),
    ...[0.55, 0.7, 0.8, 0.95].map((start) => struck(tone(300, 4000), 0.1, 0.025, start)),
  ],
  win: () => [1.3, ...C_MAJOR.map((hertz, note) => struck(tone(hertz), 0.25, 0.1 + 0.04 * note, 0.13 * note))],
};

/** Mono, in 16 bits. */
export function samplesOf(name: SoundName): Int16Array {
  const [seconds, ...voices] = SOUNDS[name]();
  return Int16Array.from({ length: Math.round(seconds * SAMPLE_RATE) }, (_, index) => {
    const level = voices.reduce((total, voice) => total + voice(index / SAMPLE_RATE), 0);
    // tanh limits a loud peak without clipping it.
    return 32_767 * Math.tanh(level);
  });
}
