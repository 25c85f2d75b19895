import type { Duplex } from 'node:stream';
import * as v from 'valibot';
import { checkShape, parseJson, Whole } from '../../../../common/json';
import { asciiJson } from '../../../../common/text';
import { Hex, MessageSchema, PROTOCOL_VERSION } from '../../../../records/network/protocol';
import { LIMIT, MILLISECONDS } from './limits';

/** Lines are padded to a multiple of this, so that their length tells neither the cell nor the answer. */
const BLOCK = 256;

/** All that a hello or a bye of any version is sure to hold. */
const AnyVersion = v.object({ type: v.picklist(['hello', 'bye']), version: Whole });

const PacketSchema = v.variant('type', [
  v.object({ type: v.literal('hello'), version: Whole, seat: Hex, game: v.nullable(Hex), received: Whole }),
  v.object({
    type: v.literal('status'),
    received: Whole,
    rematch: v.boolean(),
    // Names and chat are optional. A peer that does not offer chat is sent none.
    name: v.optional(v.string()),
    chat: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('chat'), text: v.string() }),
  v.object({ type: v.literal('message'), number: Whole, message: MessageSchema }),
  v.object({
    type: v.literal('bye'),
    version: Whole,
    reason: v.fallback(v.picklist(['left', 'taken', 'absent', 'replaced', 'version', 'error']), 'error'),
    detail: v.optional(v.string()),
    claimed: v.optional(v.boolean()),
  }),
]);

export type Packet = v.InferOutput<typeof PacketSchema>;
export type Hello = Extract<Packet, { type: 'hello' }>;
export type Bye = Extract<Packet, { type: 'bye' }>;

/** The peer broke the protocol. The message is a sentence for the player. */
export class ProtocolError extends Error {}

const Typed = v.object({ type: v.string() });
const TYPES: readonly string[] = PacketSchema.options.map(({ entries }) => entries.type.literal);

/** Many languages write null for a field that is not set. Only a hello's `game` needs it. */
function withoutNulls(value: unknown, depth: number = 0): unknown {
  if (typeof value !== 'object' || value === null || depth > 3) return value;
  if (Array.isArray(value)) return value.map((each) => withoutNulls(each, depth + 1));
  const fields = Object.entries(value).filter(([name, field]) => field !== null || name === 'game');
  return Object.fromEntries(fields.map(([name, field]) => [name, withoutNulls(field, depth + 1)]));
}

/** The result is undefined for a blank line, or for a type of packet that a later version may add. */
function parsePacket(line: string): Packet | undefined {
  if (line.trim() === '') return undefined;
  const json = parseJson(line);
  if (json.ok && v.is(Typed, json.value) && !TYPES.includes(json.value.type)) return undefined;
  if (json.ok && v.is(AnyVersion, json.value) && json.value.version !== PROTOCOL_VERSION) {
    return { type: 'bye', reason: 'version', version: json.value.version };
  }
  const packet = json.ok ? checkShape(PacketSchema, withoutNulls(json.value), 'of a known kind') : json;
  if (!packet.ok) throw new ProtocolError(`A message was malformed: ${packet.error}`);
  return packet.value;
}

/** Checked JSON lines over an encrypted socket. It ends where the peer falls silent. */
export class Connection {
  readonly socket: Duplex;
  readonly packets: AsyncGenerator<Packet, void>;
  private timer: NodeJS.Timeout;

  constructor(socket: Duplex) {
    this.socket = socket;
    this.timer = setTimeout(() => socket.destroy(), MILLISECONDS.handshake);
    socket.on('close', () => clearTimeout(this.timer));
    this.packets = this.read();
  }

  send(packet: Packet): void {
    if (!this.socket.writable) return;
    const line = asciiJson(packet);
    this.socket.write(`${line.padEnd(BLOCK * Math.ceil((line.length + 1) / BLOCK) - 1)}\n`);
    if (this.socket.writableLength > LIMIT.backlogBytes) this.socket.destroy();
  }

  /** Settles once the bye is on its way, or soon in any case. */
  end(reason: Bye['reason'], more: Pick<Bye, 'claimed' | 'detail'> = {}): Promise<void> {
    if (this.socket.destroyed) return Promise.resolve();
    this.send({ type: 'bye', version: PROTOCOL_VERSION, reason, ...more });
    // A socket closes only once all that came has been read.
    this.socket.end().resume();
    const timer = setTimeout(() => this.socket.destroy(), MILLISECONDS.bye);
    return new Promise((resolve) => this.socket.once('close', () => resolve(clearTimeout(timer))));
  }

  private async *read(): AsyncGenerator<Packet, void> {
    let unfinished = '';
    try {
      // Every message is ASCII, so a character is a byte. The socket outlives a bad line, to say what was wrong.
      for await (const text of this.socket.setEncoding('latin1').iterator({ destroyOnReturn: false })) {
        const lines = `${unfinished}${text}`.split('\n');
        if (lines.some(({ length }) => length > LIMIT.lineBytes))
          throw new ProtocolError('A message was over the limit of 16 KiB.');
        unfinished = lines.pop() ?? '';
        for (const line of lines) {
          const packet = parsePacket(line);
          // What is ignored does not keep the link alive.
          if (!packet) continue;
          clearTimeout(this.timer);
          if (!this.socket.destroyed) this.timer = setTimeout(() => this.socket.destroy(), MILLISECONDS.dead);
          yield packet;
        }
      }
    } catch (error) {
      // Any other error is the link's end.
      if (error instanceof ProtocolError) throw error;
    }
  }
}
