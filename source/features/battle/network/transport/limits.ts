export const LIMIT = {
  frameBytes: 32 * 1024,
  lineBytes: 16 * 1024,
  /** What may wait to be written to one socket. */
  backlogBytes: 128 * 1024,
  rooms: 2000,
  /** Connections in one room: the live one, and those that are still shaking hands. */
  callsInRoom: 8,
  /** Connections that have not sent their request yet. Past the limit, the oldest is closed. */
  strangers: 256,
} as const;

export const MILLISECONDS = {
  handshake: 10_000,
  /** For each address of a name that has several. Node's own 250 ms is too short for a slow line. */
  address: 3000,
  ping: 10_000,
  dead: 30_000,
  firstRetry: 500,
  longestRetry: 3000,
  /** A host's waiting socket is renewed this often, in case it has died unnoticed or its room has moved. */
  renewal: 30_000,
  bye: 500,
} as const;

/** How a relay, or a host's own port, turns a caller away. */
export const STATUS = { nobodyWaiting: 404, full: 503 } as const;
/** Every refusal of ours has this header, which tells a full relay from a proxy that has no relay behind it. */
export const REFUSAL_HEADER = 'battleship-refusal';
export const CLOSE_CODE = { stopping: 1001, replaced: 4001, peerLeft: 4002 } as const;
