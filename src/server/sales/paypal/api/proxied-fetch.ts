import type { Dispatcher } from 'undici';

export type Fetch = (url: string, init: FetchInit) => Promise<FetchAnswer>;

export interface FetchInit {
  method?: 'POST' | 'PATCH';
  headers: Record<string, string>;
  body?: string;
  redirect?: 'error';
  signal?: AbortSignal;
}

export type FetchAnswer = Pick<Response, 'ok' | 'status' | 'json'> & {
  headers: Pick<Headers, 'get'>;
};

let dispatcher: Dispatcher | undefined;

/** Goes through the proxy that `HTTPS_PROXY` and `NO_PROXY` describe. */
export const proxiedFetch: Fetch = async (url, init) => {
  // Plain HTTP is for this computer only, and a proxy could read the secret in it.
  if (new URL(url).protocol === 'http:') return fetch(url, init);
  // A shop that takes no PayPal never loads it.
  const undici = await import('undici');
  dispatcher ??= new undici.EnvHttpProxyAgent();
  return undici.fetch(url, { ...init, dispatcher });
};
