import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

type Interfaces = ReturnType<typeof networkInterfaces>;

/** The network interfaces of containers and virtual machines, which a friend cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|bridge)/i;
const TUNNEL = /^(tun|tap|utun|wg|tailscale|zt|ppp)/i;
const PRIVATE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;
const LINK_LOCAL = /^(169\.254\.|fe80:)/i;

function withPort(address: string, port: number): string {
  return `${address.includes(':') ? `[${address}]` : address}:${port}`;
}

/** Where a socket can be reached. A home network comes first, then a VPN. Loopback is given only if there is no other. */
export function addressesOf({ address: bound, port }: AddressInfo, interfaces?: Interfaces): string[] {
  if (bound !== '::' && bound !== '0.0.0.0') return [withPort(bound, port)];
  const ranked = Object.entries(interfaces ?? networkInterfaces()).flatMap(([name, entries = []]) =>
    entries
      .filter(
        ({ address, family, internal }) =>
          !internal && !LINK_LOCAL.test(address) && (family === 'IPv4' || bound === '::'),
      )
      .map(({ address, family }) => {
        const faults = [VIRTUAL.test(name), family === 'IPv6', TUNNEL.test(name), !PRIVATE.test(address)];
        return { address, rank: faults.reduce((rank, fault) => 2 * rank + Number(fault), 0) };
      }),
  );
  const addresses = ranked.sort((first, second) => first.rank - second.rank).map(({ address }) => address);
  return (addresses.length > 0 ? addresses : ['127.0.0.1']).map((address) => withPort(address, port));
}
