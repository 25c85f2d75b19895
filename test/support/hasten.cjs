// Loaded into the program, this makes its two minutes of patience pass at once.
const realTimeout = globalThis.setTimeout;
globalThis.setTimeout = (callback, milliseconds, ...rest) =>
  realTimeout(callback, milliseconds === 120_000 ? 300 : milliseconds, ...rest);
