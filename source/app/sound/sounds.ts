import { Worker } from 'node:worker_threads';
import type { Result } from '../../common/result';
import { messageOf } from '../../common/text';
import type { GameEvent } from '../state/events';
import type { SoundName } from './samples';

/** `onFailure` is called at most once in a run. Nothing is played after it. */
export type PlaySound = (name: SoundName, onFailure: (cause: string) => void) => void;

/** The one sound for these events: that of the greatest of them. */
export function soundFor(events: readonly GameEvent[]): SoundName | undefined {
  if (events.some(({ kind }) => kind === 'won')) return 'win';
  const outcomes = events.flatMap((event) => (event.kind === 'shot' ? event.shot.outcome : []));
  if (outcomes.includes('sunk')) return 'sinking';
  if (outcomes.includes('hit')) return 'hit';
  return outcomes.length > 0 ? 'splash' : undefined;
}

/** The thread starts with the first sound, and keeps its files in the folder. */
export function soundPlayer(script: URL, folder: Result<string>): PlaySound {
  let worker: Worker | undefined;
  let hasStarted = false;
  return (name, onFailure) => {
    if (!hasStarted) {
      hasStarted = true;
      if (!folder.ok) return onFailure(folder.error);
      worker = new Worker(script, { workerData: folder.value }).on('error', (error) => onFailure(messageOf(error)));
      worker.unref();
    }
    worker?.postMessage(name);
  };
}
