import type { AddressInfo } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { isLoopback } from '../formats/relay-protocol';

const EVERY_INTERFACE = ['0.0.0.0', '::'];
/** Containers, virtual machines and tunnels, which a phone on the same network cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|bridge|utun|tun|tap|wg|tailscale)/i;

const urlOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

/** The address to open on this machine. It must not change with the flags, since a browser files the book under it. */
export const ownAddressOf = (host: string, port: number): string =>
  urlOf(EVERY_INTERFACE.includes(host) ? '127.0.0.1' : host, port);

/** The address for other devices, if they can reach a server that listens like this. */
export function networkAddressOf(
  { address, port }: Pick<AddressInfo, 'address' | 'port'>,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): string | undefined {
  if (!EVERY_INTERFACE.includes(address)) return isLoopback(address) ? undefined : urlOf(address, port);
  const found = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, each]) => each ?? [])
    .find((each) => each.family === 'IPv4' && !each.internal && !each.address.startsWith('169.254.'));
  return found && urlOf(found.address, port);
}
