import type { ListeningContext } from '@server/platform/context';
import { networkHosts, urlOf } from '@server/platform/network/network-addresses';
import { readSettings } from './stored-settings';

/** Where other devices on the network reach this server, likeliest first. None on loopback. */
export function networkUrls({ listening }: ListeningContext, scheme: 'http' | 'https'): string[] {
  if (!listening) return [];
  return networkHosts(listening.host).map((host) => urlOf(scheme, host, listening.port));
}

/** Where a customer's phone reaches the shop, without a closing slash. Null if it cannot. */
export async function addressForPhones(
  shop: ListeningContext,
  scheme: 'http' | 'https' = 'http',
): Promise<string | null> {
  const { publicUrl } = await readSettings(shop.db.read);
  return publicUrl || (networkUrls(shop, scheme)[0] ?? null);
}
