/** Called now and then with how much of the work is done, from 0 to 1. It may throw to abandon the work. */
export type Progress = (done: number) => void;

export const noProgress: Progress = () => {};

/** Reports one stage's progress as its share of the whole. */
export function stage(progress: Progress, from: number, to: number): Progress {
  return (done) => progress(from + done * (to - from));
}

class TooSlow extends Error {}

/** The result of work that ends before it has any progress to report, or else nothing. */
export function ifQuick<Value>(work: (progress: Progress) => Value): Value | undefined {
  try {
    return work(() => {
      throw new TooSlow();
    });
  } catch (error) {
    if (error instanceof TooSlow) return undefined;
    throw error;
  }
}
