/** Told now and then how much of the work is done, from 0 to 1. It may throw to abandon the work. */
export type Watch = (done: number) => void;

export const unwatched: Watch = () => {};

/** Reports one stage's progress as its share of the whole. */
export function stage(watch: Watch, from: number, to: number): Watch {
  return (done) => watch(from + done * (to - from));
}
