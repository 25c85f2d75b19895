import type { LinkNews, LinkOrder } from '../session/network/link';
import type { OpenLink } from './network/meeting';
import type { Network } from './work';

/** Keeps open the links that the session orders, and no others. */
export class Links {
  private readonly network: () => Network;
  private readonly tell: (key: string, news: LinkNews) => void;
  private readonly open = new Map<string, OpenLink>();
  private farewells: Promise<unknown> = Promise.resolve();

  constructor(network: () => Network, tell: (key: string, news: LinkNews) => void) {
    this.network = network;
    this.tell = tell;
  }

  follow(orders: readonly LinkOrder[]): void {
    for (const [key, link] of this.open) {
      if (orders.some((order) => order.key === key)) continue;
      this.open.delete(key);
      this.farewells = Promise.all([this.farewells, link.close()]);
    }
    for (const order of orders) {
      const link = this.open.get(order.key);
      if (link) link.update(order);
      else
        this.open.set(
          order.key,
          this.network().openLink(order, (news) => this.tell(order.key, news)),
        );
    }
  }

  /** Settles once every rival has been told. */
  async close(): Promise<void> {
    this.follow([]);
    await this.farewells;
  }
}
