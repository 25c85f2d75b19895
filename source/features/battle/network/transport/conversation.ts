import type { Duplex } from 'node:stream';
import { quote } from '../../../../common/text';
import { type Message, PROTOCOL_VERSION } from '../../../../records/network/protocol';
import type { DesiredLink, LinkEvent } from '../link';
import type { LinkProblem } from '../status';
import { type Bye, Connection, type Hello, ProtocolError } from './connection';
import { MILLISECONDS } from './limits';

const LONGEST_OBJECTION = 100;

/** The accepted connection, and what has been written to it. */
type Live = { readonly connection: Connection; readonly seat: string; written: number; status: string };

function problemOf({ reason, version }: Bye): LinkProblem | undefined {
  return reason === 'left' || reason === 'error'
    ? undefined
    : { kind: reason, detail: reason === 'version' ? String(version) : undefined };
}

/** One game's numbered messages, over whichever connection is live. Nothing is lost or doubled between two of them. */
export class Conversation {
  desired: DesiredLink;
  readonly tell: (event: LinkEvent) => void;
  private live: Live | undefined;
  private isClosed = false;
  private objection: string | undefined;
  private wake = (): void => {};
  private readonly pings = setInterval(() => this.flush({ isPing: true }), MILLISECONDS.ping);

  constructor(desired: DesiredLink, tell: (event: LinkEvent) => void) {
    this.desired = desired;
    this.tell = (event) => this.isClosed || tell(event);
  }

  update(desired: DesiredLink): void {
    if (desired.violations > this.desired.violations) this.drop(desired.violation);
    for (const text of desired.said.slice(this.desired.said.length)) this.live?.connection.send({ type: 'chat', text });
    if (desired.isClaimed && !this.desired.isClaimed) void this.live?.connection.end('left', { claimed: true });
    this.desired = desired;
    this.flush();
    this.wake();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.pings);
    this.wake();
    await this.live?.connection.end('left');
  }

  /** Exchanges hellos and then messages until the connection ends. Returns whether the peer kept the protocol. */
  async serve(socket: Duplex): Promise<boolean> {
    // A connection that completes after closing would otherwise replace the newer link's connection.
    if (this.isClosed) socket.destroy();
    const connection = new Connection(socket);
    const { violations } = this.desired;
    try {
      const hello = await this.greet(connection);
      if (hello) await this.converse(connection, hello);
      return hello !== undefined && this.desired.violations === violations;
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      // A bad message from a rejected caller must not end the real guest's connection.
      if (this.live?.connection === connection || this.desired.credentials.role === 'guest')
        this.tell({ kind: 'violation', cause: error.message });
      await connection.end('error', { detail: error.message });
      return false;
    }
  }

  /** With a cause, the peer is told what it did wrong. */
  private drop(detail?: string): void {
    if (detail) void this.live?.connection.end('error', { detail });
    else this.live?.connection.socket.destroy();
    this.live = undefined;
  }

  private sayHello(connection: Connection, seat: string): void {
    const { game = null, received } = this.desired;
    connection.send({ type: 'hello', version: PROTOCOL_VERSION, seat, game, received });
  }

  private objectionTo({ seat, game }: Hello): Bye['reason'] | undefined {
    const { credentials, game: ours } = this.desired;
    if (this.isClosed || (ours && game && game !== ours)) return 'absent';
    return seat === (credentials.seat ?? this.live?.seat ?? seat) ? undefined : 'taken';
  }

  private async greet(connection: Connection): Promise<Hello | undefined> {
    const { role, seat = '' } = this.desired.credentials;
    if (role === 'guest') this.sayHello(connection, seat);
    const { value: packet } = await connection.packets.next();
    if (packet?.type === 'hello') {
      const objection = this.objectionTo(packet);
      if (!objection && this.desired.isClaimed) {
        await connection.end('left', { claimed: true });
        return undefined;
      }
      if (objection) await connection.end(objection);
      else if (role === 'host') this.sayHello(connection, packet.seat);
      return objection ? undefined : packet;
    }
    if (packet && packet.type !== 'bye') throw new ProtocolError('A message came before the greeting.');
    if (packet?.claimed && role === 'guest') this.tell({ kind: 'claimed' });
    const problem = packet && problemOf(packet);
    const ending = connection.end(problem?.kind === 'version' ? 'version' : 'left');
    // A guest must not be able to stop a host by claiming that it is turned away.
    if (role === 'guest' || problem?.kind === 'version')
      this.tell({ kind: 'problem', problem: problem ?? { kind: 'absent' } });
    await ending;
    return undefined;
  }

  private applyStatus(received: number, { wantsRematch }: { wantsRematch: boolean }): void {
    if (received > this.desired.sent.length)
      throw new ProtocolError('They have had messages from us that this game does not hold.');
    this.tell({ kind: 'status', received, wantsRematch });
  }

  /** The next message waits until this one is stored, or has ended the link. */
  private async deliver(live: Live, number: number, message: Message): Promise<void> {
    if (number <= this.desired.received) return;
    if (number > this.desired.received + 1) throw new ProtocolError('A message is missing.');
    this.tell({ kind: 'message', message });
    while (this.desired.received < number && this.live === live && !this.isClosed) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }

  private async converse(connection: Connection, { seat, received }: Hello): Promise<void> {
    void this.live?.connection.end('replaced');
    const live = { connection, seat, written: received, status: '' };
    this.live = live;
    this.tell({ kind: 'up', seat });
    this.applyStatus(received, { wantsRematch: false });
    this.flush();
    let bye: Bye | undefined;
    let heard = '';
    for await (const packet of connection.packets) {
      if (packet.type === 'bye') bye = packet;
      if (this.live !== live || packet.type === 'bye') break;
      if (packet.type === 'hello') throw new ProtocolError('A second greeting came.');
      if (packet.type === 'message') await this.deliver(live, packet.number, packet.message);
      else if (packet.type === 'chat') this.tell({ kind: 'chat', text: packet.text });
      // Most are only pings.
      else if (JSON.stringify(packet) !== heard) {
        heard = JSON.stringify(packet);
        this.tell({ kind: 'introduced', name: packet.name, hasChat: packet.chat ?? false });
        this.applyStatus(packet.received, { wantsRematch: packet.rematch });
      }
    }
    if (this.live !== live) return;
    this.drop();
    this.tell({ kind: bye?.reason === 'left' ? 'left' : 'down' });
    if (bye?.claimed) this.tell({ kind: 'claimed' });
    if (bye?.reason === 'replaced') this.tell({ kind: 'problem', problem: { kind: 'replaced' } });
    if (bye?.reason === 'error') this.tellObjection(quote(bye.detail ?? '', LONGEST_OBJECTION));
  }

  /** A peer that objects is likely to do so again at each new connection, which is told only once. */
  private tellObjection(detail: string): void {
    if (detail !== this.objection) this.tell({ kind: 'problem', problem: { kind: 'objection', detail } });
    this.objection = detail;
  }

  private flush({ isPing = false }: { isPing?: boolean } = {}): void {
    const { live } = this;
    if (!live || this.isClosed) return;
    const { sent, received, wantsRematch, name } = this.desired;
    const status = `${received} ${wantsRematch} ${name}`;
    live.connection.socket.cork();
    if (isPing || status !== live.status)
      live.connection.send({ type: 'status', received, rematch: wantsRematch, name, chat: true });
    live.status = status;
    for (; live.written < sent.length; live.written++) {
      live.connection.send({ type: 'message', number: live.written + 1, message: sent[live.written] });
    }
    live.connection.socket.uncork();
  }
}
