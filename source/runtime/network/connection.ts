import type { Duplex } from 'node:stream';
import * as v from 'valibot';
import { checkShape, parseJson } from '../../records/json';
import { Hex, MessageSchema, PROTOCOL_VERSION } from '../../records/network/protocol';
import { LIMIT, MILLISECONDS } from './limits';

/** Lines are padded to a multiple of this, so that their length tells neither the cell nor the answer. */
const BLOCK = 256;

const Whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** All that a hello or a farewell of any version is sure to hold. */
const AnyVersion = v.object({ type: v.picklist(['hello', 'bye']), version: Whole });

const FrameSchema = v.variant('type', [
  v.object({ type: v.literal('hello'), version: Whole, seat: Hex, game: v.nullable(Hex), received: Whole }),
  v.object({ type: v.literal('status'), received: Whole, rematch: v.boolean() }),
  v.object({ type: v.literal('message'), number: Whole, message: MessageSchema }),
  v.object({
    type: v.literal('bye'),
    version: Whole,
    reason: v.picklist(['left', 'taken', 'absent', 'replaced', 'version']),
  }),
]);

export type Frame = v.InferOutput<typeof FrameSchema>;
export type Hello = Extract<Frame, { type: 'hello' }>;
export type Farewell = Extract<Frame, { type: 'bye' }>;

/** The peer broke the protocol. The message is a sentence for the player. */
export class Foul extends Error {}

function parseFrame(line: string): Frame {
  const json = parseJson(line);
  if (json.ok && v.is(AnyVersion, json.value) && json.value.version !== PROTOCOL_VERSION) {
    return { type: 'bye', reason: 'version', version: json.value.version };
  }
  const frame = json.ok ? checkShape(FrameSchema, json.value, 'of a known kind') : json;
  if (!frame.ok) throw new Foul(`A message was malformed: ${frame.error}`);
  return frame.value;
}

/** Checked JSON lines over an encrypted socket. It ends where the peer falls silent. */
export class Connection {
  readonly socket: Duplex;
  readonly frames: AsyncGenerator<Frame, void>;
  private timer: NodeJS.Timeout;

  constructor(socket: Duplex) {
    this.socket = socket;
    this.timer = setTimeout(() => socket.destroy(), MILLISECONDS.handshake);
    socket.on('close', () => clearTimeout(this.timer));
    this.frames = this.read();
  }

  send(frame: Frame): void {
    if (!this.socket.writable) return;
    const line = JSON.stringify(frame);
    this.socket.write(`${line.padEnd(BLOCK * Math.ceil((line.length + 1) / BLOCK) - 1)}\n`);
    if (this.socket.writableLength > LIMIT.backlogBytes) this.socket.destroy();
  }

  /** Settles once the farewell is on its way, or soon in any case. */
  end(reason: Farewell['reason']): Promise<void> {
    if (this.socket.destroyed) return Promise.resolve();
    this.send({ type: 'bye', version: PROTOCOL_VERSION, reason });
    this.socket.end();
    const timer = setTimeout(() => this.socket.destroy(), MILLISECONDS.farewell);
    return new Promise((resolve) => this.socket.once('close', () => resolve(clearTimeout(timer))));
  }

  private async *read(): AsyncGenerator<Frame, void> {
    let unfinished = '';
    try {
      // Every message is ASCII, so a character is a byte.
      for await (const text of this.socket.setEncoding('latin1')) {
        const lines = `${unfinished}${text}`.split('\n');
        if (lines.some(({ length }) => length > LIMIT.lineBytes))
          throw new Foul('A message was over the limit of 16 KiB.');
        unfinished = lines.pop() ?? '';
        for (const line of lines) {
          clearTimeout(this.timer);
          if (!this.socket.destroyed) this.timer = setTimeout(() => this.socket.destroy(), MILLISECONDS.dead);
          yield parseFrame(line);
        }
      }
    } catch (error) {
      // Any other error is the link's end.
      if (error instanceof Foul) throw error;
    }
  }
}
