import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { demand, Fault } from './faults';
import { Ledger, representationOf } from './ledger';
import { loadPublishedSchemas } from './published-schemas';
import { RefundBook } from './refund-book';

export const ACCOUNT = { clientId: 'shop-client', secret: 'shop-secret-7Qx' };
export const OTHER_ACCOUNT = { clientId: 'other-client', secret: 'other-secret-3Zk' };

const TOKEN_SECONDS = 9 * 3600;

const CALLS = {
  token: /^POST \/v1\/oauth2\/token$/,
  create: /^POST \/v2\/checkout\/orders$/,
  get: /^GET \/v2\/checkout\/orders\/([^/]+)$/,
  capture: /^POST \/v2\/checkout\/orders\/([^/]+)\/capture$/,
  track: /^POST \/v2\/checkout\/orders\/([^/]+)\/track$/,
  cancelTracker: /^PATCH \/v2\/checkout\/orders\/([^/]+)\/trackers\/[^/]+$/,
  getCapture: /^GET \/v2\/payments\/captures\/([^/]+)$/,
  refund: /^POST \/v2\/payments\/captures\/([^/]+)\/refund$/,
  getRefund: /^GET \/v2\/payments\/refunds\/([^/]+)$/,
};
type CallName = keyof typeof CALLS;

/** What goes wrong with a call. */
interface Mishap {
  /** Answers with this status, or hangs up, or never answers. */
  answer?: number | 'drop' | 'silence';
  /** Does the work first, so that only the answer is lost. */
  afterActing?: boolean;
  /** Holds the call back until this resolves. */
  until?: Promise<unknown>;
  retryAfter?: number;
  /** Until `recover`, unless given. */
  times?: number;
}

const schemaFolder = process.env.PAYPAL_OPENAPI_DIR;
const departuresOf = schemaFolder ? loadPublishedSchemas(schemaFolder) : () => [];

/** A PayPal on loopback, which keeps to its documented rules and fails in the ways it is told to. */
export async function startPayPal(now = Date.now, tlsKeys = undefined) {
  /** Those whose credentials it accepts. */
  const accounts = new Set([ACCOUNT, OTHER_ACCOUNT]);
  const ledger = new Ledger(now);
  const refunds = new RefundBook(ledger, now);
  const tokens = new Map<string, { clientId: string; expiresAt: number }>();
  const mishaps = new Map<CallName, Mishap>();
  const calls = [];
  const departures: string[] = [];

  function issueToken({ headers, body }) {
    const account = [...accounts].find(
      ({ clientId, secret }) => headers.authorization === `Basic ${btoa(`${clientId}:${secret}`)}`,
    );
    if (!account) return [401, { error: 'invalid_client' }];
    if (body !== 'grant_type=client_credentials') return [400, { error: 'unsupported_grant_type' }];
    const access_token = `access-${randomUUID()}`;
    tokens.set(access_token, { ...account, expiresAt: now() + TOKEN_SECONDS * 1000 });
    return [200, { access_token, token_type: 'Bearer', expires_in: TOKEN_SECONDS }];
  }

  function act(call) {
    const { name, id, headers, body } = call;
    demand(name, 404);
    if (name === 'token') return issueToken(call);

    const token = tokens.get(headers.authorization?.replace(/^Bearer /, ''));
    demand(token && token.expiresAt > now(), 401);
    if (name === 'get') {
      const order = ledger.find(token.clientId, id);
      return [200, representationOf(order, refunds.of(order.capture?.id))];
    }
    if (name === 'getCapture') return [200, ledger.findCapture(token.clientId, id)];
    if (name === 'getRefund') return [200, refunds.find(token.clientId, id)];

    demand(typeof body === 'object', 400, 'MALFORMED_REQUEST_JSON');
    if (name === 'track') {
      const { status, order } = ledger.track(token.clientId, id, body);
      return [status, representationOf(order)];
    }
    if (name === 'cancelTracker') {
      const trackerId = decodeURIComponent(call.path.split('/').at(-1));
      ledger.cancelTracker(token.clientId, id, trackerId, body);
      return [204, null];
    }
    const requestId = headers['paypal-request-id'];
    const isWhole = headers.prefer === 'return=representation';
    if (name === 'refund') {
      const refund = refunds.make(token.clientId, requestId, id, body);
      return [201, isWhole ? refund : { id: refund.id, status: refund.status }];
    }
    const { status, order } = ledger[name](token.clientId, requestId, id ?? body);
    return [status, isWhole ? representationOf(order) : { id: order.id, status: order.status }];
  }

  function answerTo(call) {
    try {
      return act(call);
    } catch (error) {
      if (error instanceof Fault) return [error.status, error.body];
      throw error;
    }
  }

  function nextMishap(name: CallName): Mishap {
    const mishap = mishaps.get(name) ?? {};
    if (mishap.times && --mishap.times === 0) mishaps.delete(name);
    return mishap;
  }

  async function serve(request: IncomingMessage, response: ServerResponse) {
    const call = await readCall(request);
    if (!call) return;
    calls.push(call);
    const { answer: loss, afterActing, until, retryAfter } = nextMishap(call.name);
    await until;

    if (loss && afterActing) answerTo(call);
    if (loss === 'drop') request.socket.destroy();
    if (typeof loss === 'string') return;

    const [status, body] = loss ? [loss, new Fault(loss).body] : answerTo(call);
    const json = JSON.stringify(body);
    departures.push(...departuresOf({ ...call, status, answer: JSON.parse(json) }));
    if (retryAfter) response.setHeader('retry-after', retryAfter);
    response
      .writeHead(status, { 'content-type': 'application/json' })
      .end(status === 204 ? undefined : json);
  }

  const server = tlsKeys ? createSecureServer(tlsKeys, serve) : createServer(serve);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const url = `${tlsKeys ? 'https' : 'http'}://127.0.0.1:${port}`;

  return {
    url,
    port,
    accounts,
    /** The variables that point a shop at this PayPal. */
    env: {
      PAYPAL_API_URL: url,
      PAYPAL_CLIENT_ID: ACCOUNT.clientId,
      PAYPAL_CLIENT_SECRET: ACCOUNT.secret,
    },
    ledger,
    refunds,
    callsTo: (name: CallName) => calls.filter((call) => call.name === name),
    disturb: (name: CallName, mishap: Mishap) => void mishaps.set(name, { ...mishap }),
    recover: () => mishaps.clear(),
    revokeTokens: () => tokens.clear(),
    /** Throws if `PAYPAL_OPENAPI_DIR` is set and any traffic departed from the schemas there. */
    stop() {
      server.close().closeAllConnections();
      if (departures.length > 0)
        throw new Error(`Not as PayPal publishes:\n${departures.join('\n')}`);
    },
  };
}

/** Gives null if the caller hung up before it had sent everything. */
async function readCall(request: IncomingMessage) {
  const { method, url: path, headers } = request;
  const content = await text(request).catch(() => null);
  if (content === null) return null;
  const line = `${method} ${path}`;
  const name = (Object.keys(CALLS) as CallName[]).find((key) => CALLS[key].test(line));
  const body = headers['content-type'] === 'application/json' ? JSON.parse(content) : content;
  return { name, id: CALLS[name]?.exec(line)[1], method, path, headers, body };
}
