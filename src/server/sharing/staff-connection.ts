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
    /** It has forwarded headers, and comes from an address that `--trust-proxy` names. */
    isProxied: boolean;
  }
}

/** Gives the function that sets a request's `isProxied`. */
export function noteForwarding(
  app: FastifyInstance,
  isTrusted: IsTrustedProxy,
): (request: FastifyRequest) => void {
  let hasWarned = false;
  app.decorateRequest('isProxied', false);
  return (request) => {
    const { headers } = request;
    if (!('x-forwarded-for' in headers || 'x-forwarded-proto' in headers)) return;
    const peer = request.socket.remoteAddress ?? '';
    request.isProxied = isTrusted(peer);
    if (request.isProxied || hasWarned) return;
    hasWarned = true;
    request.log.warn(`Ignoring forwarded headers from ${peer}. For a proxy, use --trust-proxy.`);
  };
}

/** Refuses a staff token that others could have read, and ends its session. */
export async function turnAwayExposedStaff(shop: Shop, request: FastifyRequest): Promise<void> {
  const { account } = request;
  const refusal = account && account.role !== 'customer' && (await staffRefusal(shop, request));
  if (!refusal) return;
  // Whoever read the token on its way could use it over TLS.
  await signOut(shop, account);
  throw refusal;
}

function wayOf({ isProxied, headers, protocol, socket }: FastifyRequest): Way {
  if (isProxied) {
    return 'x-forwarded-proto' in headers && protocol === 'https'
      ? 'encrypted'
      : 'plain to a proxy';
  }
  if (protocol === 'https') return 'encrypted';
  return isLoopback(socket.remoteAddress ?? '') ? 'this computer' : 'plain';
}

export async function connectionOf(shop: Shop, request: FastifyRequest): Promise<Connection> {
  const way = wayOf(request);
  if (way === 'this computer' || way === 'encrypted') return { isSecure: true, secureUrl: null };
  const { publicUrl } = await readSettings(shop.db.read);
  if (publicUrl.startsWith('https:')) return { isSecure: false, secureUrl: publicUrl };
  // A port that other devices can reach always answers TLS too.
  const ownUrl = way === 'plain' ? URL.parse(`https://${request.host}`)?.origin : null;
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
