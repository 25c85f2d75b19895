import type { DesiredLink, LinkEvent } from '../link';
import type { OpenLink } from './connecting';

export type Network = typeof import('./network');

/** Opens and closes links to match the list that the session wants. */
export class Links {
  private readonly network: () => Network;
  private readonly tell: (key: string, event: LinkEvent) => void;
  private readonly open = new Map<string, OpenLink>();
  private farewells: Promise<unknown> = Promise.resolve();

  constructor(network: () => Network, tell: (key: string, event: LinkEvent) => void) {
    this.network = network;
    this.tell = tell;
  }

  follow(desired: readonly DesiredLink[]): void {
    for (const [key, link] of this.open) {
      if (desired.some((each) => each.key === key)) continue;
      this.open.delete(key);
      this.farewells = Promise.all([this.farewells, link.close()]);
    }
    for (const each of desired) {
      const tell = (event: LinkEvent): void => this.tell(each.key, event);
      const link = this.open.get(each.key);
      if (link) link.update(each);
      else this.open.set(each.key, this.network().openLink(each, tell));
    }
  }

  /** Settles once every rival has been told. */
  async close(): Promise<void> {
    this.follow([]);
    await this.farewells;
  }
}
