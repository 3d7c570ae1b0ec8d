import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Connection } from '@shared/schemas/sharing';
import { Refusal } from '../refusal';
import { readSettings } from '../settings/stored-settings';
import type { Shop } from '../shop';
import { signOut } from '../users/sessions';
import { isLoopback } from './network-addresses';
import type { IsTrustedProxy } from './trusted-proxies';

/** How a request reached the shop. A trusted proxy answers for its caller's part of the way. */
type Way = 'this computer' | 'encrypted' | 'plain' | 'plain to a proxy';

declare module 'fastify' {
  interface FastifyRequest {
    way: Way;
  }
}

/** Notes how each request came, and turns away a staff token that others could have read. */
export function guardStaffConnections(
  app: FastifyInstance,
  shop: Shop,
  isTrusted: IsTrustedProxy,
): void {
  let hasWarned = false;
  app.decorateRequest('way', 'plain');
  app.addHook('onRequest', async (request) => {
    const { socket, headers, account } = request;
    const peer = socket.remoteAddress ?? '';
    const isForwarded = 'x-forwarded-for' in headers || 'x-forwarded-proto' in headers;
    if (isForwarded && isTrusted(peer)) {
      const isEncrypted = 'x-forwarded-proto' in headers && request.protocol === 'https';
      request.way = isEncrypted ? 'encrypted' : 'plain to a proxy';
    } else if (request.protocol === 'https') request.way = 'encrypted';
    else if (isLoopback(peer)) request.way = 'this computer';

    if (isForwarded && !isTrusted(peer) && !hasWarned) {
      hasWarned = true;
      request.log.warn(`Ignoring forwarded headers from ${peer}. For a proxy, use --trust-proxy.`);
    }

    const refusal = account && account.role !== 'customer' && (await staffRefusal(shop, request));
    if (!refusal) return;
    // Whoever read the token on its way could use it over TLS.
    await signOut(shop, account);
    throw refusal;
  });
}

export async function connectionOf(shop: Shop, request: FastifyRequest): Promise<Connection> {
  const { way, host } = request;
  if (way === 'this computer' || way === 'encrypted') return { isSecure: true, secureUrl: null };
  const { publicUrl } = await readSettings(shop.db.read);
  if (publicUrl.startsWith('https:')) return { isSecure: false, secureUrl: publicUrl };
  // A port that other devices can reach always answers TLS too.
  const ownUrl = way === 'plain' ? URL.parse(`https://${host}`)?.origin : null;
  return { isSecure: false, secureUrl: ownUrl ?? null };
}

/** The answer to staff on this connection, or null if it is fit for them. */
export async function staffRefusal(shop: Shop, request: FastifyRequest): Promise<Refusal | null> {
  const { isSecure, secureUrl } = await connectionOf(shop, request);
  if (isSecure) return null;
  return new Refusal(
    'insecure_connection',
    `Staff cannot use this connection, which is not encrypted. Open ${secureUrl ?? 'the shop over HTTPS'} instead, or use the desktop app.`,
  );
}
