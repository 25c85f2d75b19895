import type { Duplex } from 'node:stream';
import { type Message, PROTOCOL_VERSION } from '../../records/network/protocol';
import type { LinkNews, LinkOrder, LinkProblem } from '../../session/network/link';
import { Connection, type Farewell, Foul, type Hello } from './connection';
import { MILLISECONDS } from './limits';

/** The connection whose hello was taken, and how far it has got. */
type Live = { readonly connection: Connection; readonly seat: string; written: number; status: string };

function problemOf({ reason, version }: Farewell): LinkProblem | undefined {
  return reason === 'left' ? undefined : { kind: reason, detail: reason === 'version' ? String(version) : undefined };
}

/** One game's numbered messages, over whichever connection is live. Nothing is lost or doubled between two of them. */
export class Conversation {
  order: LinkOrder;
  readonly tell: (news: LinkNews) => void;
  private live: Live | undefined;
  private isClosed = false;
  private wake = (): void => {};
  private readonly pings = setInterval(() => this.flush(true), MILLISECONDS.ping);

  constructor(order: LinkOrder, tell: (news: LinkNews) => void) {
    this.order = order;
    this.tell = (news) => this.isClosed || tell(news);
  }

  update(order: LinkOrder): void {
    if (order.fouls > this.order.fouls) this.drop();
    this.order = order;
    this.flush();
    this.wake();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.pings);
    this.wake();
    await this.live?.connection.end('left');
  }

  /** Greets a peer that has the key, and serves it to the end. Says whether all went well while it lasted. */
  async serve(socket: Duplex): Promise<boolean> {
    // A call that was on its way would otherwise push out the link that has taken this one's place.
    if (this.isClosed) socket.destroy();
    const connection = new Connection(socket);
    const { fouls } = this.order;
    try {
      const hello = await this.greet(connection);
      if (hello) await this.converse(connection, hello);
      return hello !== undefined && this.order.fouls === fouls;
    } catch (error) {
      if (!(error instanceof Foul)) throw error;
      // Someone who was never let in must not cost the live guest their link.
      if (this.live?.connection === connection || this.order.pass.role === 'guest')
        this.tell({ kind: 'foul', cause: error.message });
      socket.destroy();
      return false;
    }
  }

  private drop(): void {
    this.live?.connection.socket.destroy();
    this.live = undefined;
  }

  private sayHello(connection: Connection, seat: string): void {
    const { game = null, received } = this.order;
    connection.send({ type: 'hello', version: PROTOCOL_VERSION, seat, game, received });
  }

  private objectionTo({ seat, game }: Hello): Farewell['reason'] | undefined {
    const { pass, game: ours } = this.order;
    if (this.isClosed || (ours && game && game !== ours)) return 'absent';
    return seat === (pass.seat ?? this.live?.seat ?? seat) ? undefined : 'taken';
  }

  private async greet(connection: Connection): Promise<Hello | undefined> {
    const { role, seat = '' } = this.order.pass;
    if (role === 'guest') this.sayHello(connection, seat);
    const { value: frame } = await connection.frames.next();
    if (frame?.type === 'hello') {
      const objection = this.objectionTo(frame);
      if (objection) await connection.end(objection);
      else if (role === 'host') this.sayHello(connection, frame.seat);
      return objection ? undefined : frame;
    }
    if (frame && frame.type !== 'bye') throw new Foul('A message came before the greeting.');
    const problem = frame && problemOf(frame);
    const ending = connection.end(problem?.kind === 'version' ? 'version' : 'left');
    // A guest must not be able to stop a host by claiming that it is turned away.
    if (role === 'guest' || problem?.kind === 'version')
      this.tell({ kind: 'problem', problem: problem ?? { kind: 'absent' } });
    await ending;
    return undefined;
  }

  private takeStatus(received: number, wantsRematch: boolean): void {
    if (received > this.order.sent.length)
      throw new Foul('They have had messages from us that this game does not hold.');
    this.tell({ kind: 'status', received, wantsRematch });
  }

  /** The next message waits until this one is stored, or has ended the link. */
  private async deliver(live: Live, number: number, message: Message): Promise<void> {
    if (number <= this.order.received) return;
    if (number > this.order.received + 1) throw new Foul('A message is missing.');
    this.tell({ kind: 'message', message });
    while (this.order.received < number && this.live === live && !this.isClosed) {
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
    this.takeStatus(received, false);
    this.flush();
    let farewell: Farewell | undefined;
    let heard = '';
    for await (const frame of connection.frames) {
      if (frame.type === 'bye') farewell = frame;
      if (this.live !== live || frame.type === 'bye') break;
      if (frame.type === 'hello') throw new Foul('A second greeting came.');
      if (frame.type === 'message') await this.deliver(live, frame.number, frame.message);
      // Most are only pings.
      else if (JSON.stringify(frame) !== heard) {
        heard = JSON.stringify(frame);
        this.takeStatus(frame.received, frame.rematch);
      }
    }
    if (this.live !== live) return;
    this.drop();
    this.tell({ kind: farewell?.reason === 'left' ? 'left' : 'down' });
    if (farewell?.reason === 'replaced') this.tell({ kind: 'problem', problem: { kind: 'replaced' } });
  }

  private flush(isPing: boolean = false): void {
    const { live } = this;
    if (!live || this.isClosed) return;
    const { sent, received, wantsRematch } = this.order;
    const status = `${received} ${wantsRematch}`;
    live.connection.socket.cork();
    if (isPing || status !== live.status) live.connection.send({ type: 'status', received, rematch: wantsRematch });
    live.status = status;
    for (; live.written < sent.length; live.written++) {
      live.connection.send({ type: 'message', number: live.written + 1, message: sent[live.written] });
    }
    live.connection.socket.uncork();
  }
}
