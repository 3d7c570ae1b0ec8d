import type { FastifyContextConfig, FastifyInstance, FastifyRequest } from 'fastify';
import type { Connection } from '@shared/api/store/sharing';
import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import { Refusal } from '@server/platform/errors/refusal';
import { isLoopback } from '@server/platform/network/network-addresses';
import { hasProxyHeaders, isAddressedElsewhere } from '@server/platform/network/proxy-signs';
import type { IsTrustedProxy } from '@server/platform/network/trusted-proxies';
import { readSettings } from '@server/store/settings/stored-settings';
import { signOut } from './sessions';

/** How a request reached the shop. A trusted proxy answers for its caller's part of the way. */
type Way = 'this-computer' | 'encrypted' | 'plain' | 'plain-to-proxy' | 'unknown-proxy';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route is refused over a connection that others could read. */
    takesPassword?: true;
  }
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

function wayOf(request: FastifyRequest): Way {
  const { isProxied, headers, protocol, socket } = request;
  if (isProxied) {
    return 'x-forwarded-proto' in headers && protocol === 'https' ? 'encrypted' : 'plain-to-proxy';
  }
  const isLocal = isLoopback(socket.remoteAddress ?? '');
  if (isLocal && hasProxyHeaders(request)) return 'unknown-proxy';
  if (protocol === 'https') return 'encrypted';
  if (!isLocal) return 'plain';
  return isAddressedElsewhere(request) ? 'unknown-proxy' : 'this-computer';
}

export async function connectionOf(shop: Context, request: FastifyRequest): Promise<Connection> {
  const way = wayOf(request);
  if (way === 'this-computer' || way === 'encrypted') return { isSecure: true, secureUrl: null };
  // The public address may lead to this very proxy.
  if (way === 'unknown-proxy') return { isSecure: false, secureUrl: null };
  const { publicUrl } = await readSettings(shop.db.read);
  if (publicUrl.startsWith('https:')) return { isSecure: false, secureUrl: publicUrl };
  // A port that other devices can reach always answers TLS too.
  const ownUrl = way === 'plain' ? URL.parse(`https://${request.host}`)?.origin : null;
  return { isSecure: false, secureUrl: ownUrl ?? null };
}

/** The answer to a password or a session on this connection, or null if it is fit for them. */
export async function exposureRefusal(
  shop: Context,
  request: FastifyRequest,
): Promise<Refusal | null> {
  const { isSecure, secureUrl } = await connectionOf(shop, request);
  if (isSecure) return null;
  return new Refusal(
    'insecure_connection',
    secureUrl
      ? msg(
          'Nobody can sign in over this connection, which is not encrypted. Open {url} instead.',
          { url: secureUrl },
        )
      : msg(
          "Nobody can sign in through this proxy, which is not known to encrypt. The shop's owner gives it HTTPS, and names it with --trust-proxy. Without a proxy, call the shop at 127.0.0.1 over HTTP/1.1.",
        ),
  );
}

/** Refuses a password, a session's token or an order's lasting link that others could have read, and ends that session. */
export async function ensureNothingIsExposed(
  shop: Context,
  request: FastifyRequest,
  { takesPassword }: FastifyContextConfig,
): Promise<void> {
  const { account, linkHolder } = request;
  if (linkHolder?.isLasting && !(await connectionOf(shop, request)).isSecure) {
    const problem = msg("An order's link works only over an encrypted connection (HTTPS).");
    throw new Refusal('insecure_connection', problem);
  }
  if (!account && !takesPassword) return;
  const refusal = await exposureRefusal(shop, request);
  if (!refusal) return;
  // Whoever read the token on its way could use it over TLS.
  if (account) await signOut(shop, account);
  throw refusal;
}
