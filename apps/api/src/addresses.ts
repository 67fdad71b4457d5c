import ipaddr from 'ipaddr.js';

const rangeOf = (address: string): string | null =>
  ipaddr.isValid(address) ? ipaddr.process(address).range() : null;

export const isLoopback = (address: string): boolean => rangeOf(address) === 'loopback';

/** On this machine, or on a private network. */
export const isNearby = (address: string): boolean =>
  ['loopback', 'private', 'uniqueLocal'].includes(rangeOf(address) ?? '');

/** One IPv6 customer has a whole /64, and can send from any address in it. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const ip = ipaddr.process(address);
  if (ip.kind() === 'ipv4' || isLoopback(address)) return ip.toString();
  return `${ip.toNormalizedString().split(':', 4).join(':')}::/64`;
}
