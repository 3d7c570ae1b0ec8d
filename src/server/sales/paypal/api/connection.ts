import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { MINUTE_MS } from '@shared/time/durations';
import type { EnvContext } from '@server/platform/context';
import { isThisComputer } from '@server/platform/network/network-addresses';
import type { PayPalAccount } from '@server/store/settings/paypal-account';
import { asFailure, failureOfAnswer, failureOfSilence, PayPalFailure } from './failure';
import { proxiedFetch, type Fetch, type FetchInit } from './proxied-fetch';

export interface PayPalContext extends EnvContext {
  paypal: PayPalConnection;
}

export interface Patience {
  timeoutMs: number;
  /** Doubles with each try. */
  firstPauseMs: number;
}

export interface Call<Answer> {
  path: string;
  answer: z.ZodType<Answer>;
  /** Makes it a POST or a PATCH, which PayPal does once for a request id however often it is sent. */
  change?: { method?: 'PATCH'; requestId: string; body: object };
  /** Nothing is sent after this time, also if the machine slept between two tries. */
  sendBy?: number;
}

const TRIES = 3;
/** A shopper is waiting, so a longer `Retry-After` ends the call instead. */
const LONGEST_PAUSE_MS = 5000;
const RENEW_EARLY_MS = 5 * MINUTE_MS;

const tokenAnswer = z.object({ access_token: z.string(), expires_in: z.number() });

interface Token {
  credentials: string;
  renewAt: number;
  value: Promise<string>;
}

/** Whether the secret can be sent there without crossing a network in clear. */
function isSafe(apiUrl: string): boolean {
  if (!URL.canParse(apiUrl)) return false;
  const { protocol, hostname } = new URL(apiUrl);
  return protocol === 'https:' || isThisComputer(hostname.replace(/^\[|\]$/g, ''));
}

/** Carries calls to PayPal: access tokens, timeouts and retries. It knows nothing of orders. */
export class PayPalConnection {
  readonly #underWay = new Set<AbortController>();
  #isHungUp = false;
  #token: Token | undefined;

  constructor(
    private readonly now: () => number,
    private readonly patience: Patience = { timeoutMs: 15_000, firstPauseMs: 400 },
    private readonly fetch: Fetch = proxiedFetch,
  ) {}

  get isHungUp(): boolean {
    return this.#isHungUp;
  }

  /** Fails every call under way and every later one. */
  hangUp(): void {
    this.#isHungUp = true;
    for (const wait of this.#underWay) wait.abort();
  }

  /** Tries the credentials once, by asking for a new token. Gives the failure, if any. */
  signIn(account: PayPalAccount): Promise<PayPalFailure | null> {
    this.#token = undefined;
    return this.#tokenFor(account).value.then(() => null, asFailure);
  }

  /** Gives the answer, or the last failure. */
  async call<Answer>(account: PayPalAccount, call: Call<Answer>): Promise<Answer | PayPalFailure> {
    let mayHaveActed = false;
    for (let tries = 1; ; tries += 1) {
      const result = await this.#sendWithToken(account, call).catch(asFailure);
      if (!(result instanceof PayPalFailure)) return result;

      // A plain "no" to this try says nothing about an earlier one that got no answer.
      mayHaveActed ||= result.facts.mayHaveActed;
      const backOffMs = this.patience.firstPauseMs * 2 ** (tries - 1) * (0.5 + Math.random());
      const pauseMs = Math.max(backOffMs, result.facts.retryAfterMs ?? 0);
      if (!result.isPassing || tries === TRIES || pauseMs > LONGEST_PAUSE_MS || this.#isHungUp) {
        return new PayPalFailure({ ...result.facts, mayHaveActed });
      }
      await this.#pause(pauseMs);
    }
  }

  async #sendWithToken<Answer>(account: PayPalAccount, call: Call<Answer>): Promise<Answer> {
    const token = this.#tokenFor(account);
    try {
      return await this.#send(account, call, token);
    } catch (error) {
      const { status, issue } = asFailure(error).facts;
      if (status !== 401 || issue === 'invalid_client') throw error;
      this.#forget(token);
      return this.#send(account, call, this.#tokenFor(account));
    }
  }

  async #send<Answer>(account: PayPalAccount, call: Call<Answer>, token: Token): Promise<Answer> {
    const { path, answer, change, sendBy = Infinity } = call;
    const authorization = `Bearer ${await token.value}`;
    if (this.now() > sendBy) throw new PayPalFailure({ issue: 'TOO_LATE', mayHaveActed: false });
    if (!change) return this.#fetch(account, path, answer, { headers: { authorization } });
    return this.#fetch(account, path, answer, {
      method: change.method ?? 'POST',
      body: JSON.stringify(change.body),
      headers: {
        authorization,
        'content-type': 'application/json',
        'paypal-request-id': change.requestId,
        prefer: 'return=representation',
      },
    });
  }

  /** One token serves all calls, and those that need a new one share the request for it. */
  #tokenFor(account: PayPalAccount): Token {
    const basic = Buffer.from(`${account.clientId}:${account.secret}`).toString('base64');
    const credentials = `${account.apiUrl} ${basic}`;
    if (this.#token?.credentials === credentials && this.#token.renewAt > this.now()) {
      return this.#token;
    }
    const value = this.#fetch(account, '/v1/oauth2/token', tokenAnswer, {
      method: 'POST',
      headers: {
        // eslint-disable-next-line words/no-bare-text -- HTTP's name for the scheme.
        authorization: `Basic ${basic}`,
        'content-type': 'application/x-www-form-urlencoded',
      },
      body: 'grant_type=client_credentials',
    }).then(
      ({ access_token, expires_in }) => {
        token.renewAt = this.now() + expires_in * 1000 - RENEW_EARLY_MS;
        return access_token;
      },
      (error: unknown) => {
        this.#forget(token);
        // Whatever became of this request, the call that needs the token is still unsent.
        throw new PayPalFailure({ ...asFailure(error).facts, mayHaveActed: false });
      },
    );
    const token: Token = { credentials, renewAt: Infinity, value };
    this.#token = token;
    return token;
  }

  #forget(token: Token): void {
    if (this.#token === token) this.#token = undefined;
  }

  async #fetch<Answer>(
    { apiUrl }: PayPalAccount,
    path: string,
    schema: z.ZodType<Answer>,
    init: FetchInit,
  ): Promise<Answer> {
    if (this.#isHungUp) throw new PayPalFailure({ issue: 'SHOP_STOPPING', mayHaveActed: false });
    if (!isSafe(apiUrl)) throw new PayPalFailure({ issue: 'UNSAFE_ADDRESS', mayHaveActed: false });
    const wait = new AbortController();
    const timer = setTimeout(() => wait.abort(), this.patience.timeoutMs);
    this.#underWay.add(wait);
    try {
      const url = apiUrl.replace(/\/+$/, '') + path;
      const response = await this.fetch(url, { ...init, redirect: 'error', signal: wait.signal });
      if (response.ok) return schema.parse(response.status === 204 ? null : await response.json());
      throw failureOfAnswer(response, await response.json().catch(() => null));
    } catch (error) {
      if (error instanceof PayPalFailure) throw error;
      if (this.isHungUp) throw new PayPalFailure({ issue: 'SHOP_STOPPING', mayHaveActed: true });
      throw failureOfSilence(error);
    } finally {
      clearTimeout(timer);
      this.#underWay.delete(wait);
    }
  }

  async #pause(ms: number): Promise<void> {
    const wait = new AbortController();
    this.#underWay.add(wait);
    // The pause rejects only when it is cut short by hanging up.
    await sleep(ms, undefined, { signal: wait.signal }).catch(() => undefined);
    this.#underWay.delete(wait);
  }
}
