export type FaultKind =
  'late' | 'exit' | 'not a move' | 'off the sea' | 'bombed before' | 'illegal fleet' | 'line too long' | 'not reading';

/** What a bot did wrong. It is thrown, since it ends the game from wherever it is met. */
export class Fault extends Error {
  readonly kind: FaultKind;

  constructor(kind: FaultKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

export type FaultReport = {
  readonly kind: FaultKind;
  readonly message: string;
  /** From 1. */
  readonly game: number;
  readonly lastLines: readonly string[];
  readonly stderr: readonly string[];
};
