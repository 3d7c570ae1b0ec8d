import axios, { isAxiosError } from 'axios';
import { DEVICE_HEADER } from '@shared/api/people/device-terms';
import type { ApiError } from '@shared/api/rules/errors';
import { currentLocale } from '@shared/words/locale';
import { msg } from '@shared/words/phrase';
import { say } from '@shared/words/say';
import { deviceName } from '@renderer/lib/identity/device-name';
import { isStaff, session, setUser } from '@renderer/lib/identity/session';
import { isUnpaired, thisDevice } from '@renderer/lib/identity/this-device';
import { RequestError } from './request-error';

const UNREACHABLE = msg('The shop cannot be reached. Check the connection and try again.');

/** Sends the user's or paired device's token and the device's name. Fails only with a `RequestError`. */
export const http = axios.create({ timeout: 60_000 });

function currentAuthorization(): string | undefined {
  const token = (thisDevice ?? session.get().user)?.token;
  return token ? `Bearer ${token}` : undefined;
}

/** On the page of an order's link, its token stands in for an account in all but the account's own affairs. */
function linkAuthorization(url = ''): string | undefined {
  const token = /^#\/your-order\/.*[?&]token=([\w-]+)/.exec(location.hash)?.[1];
  const isOwnAffair = !!thisDevice || isStaff(session.get().user) || url.startsWith('/api/users/');
  return token && !isOwnAffair ? `Bearer ${token}` : undefined;
}

http.interceptors.request.use(
  (request) => {
    request.headers.Authorization ??= linkAuthorization(request.url) ?? currentAuthorization();
    request.headers['Accept-Language'] = currentLocale().language;
    request.headers[DEVICE_HEADER] = encodeURIComponent(deviceName.get());
    return request;
  },
  null,
  { synchronous: true },
);

http.interceptors.response.use(null, async (error: unknown) => {
  if (!isAxiosError<Partial<ApiError> | null>(error)) throw error;
  const { message, code } = error.response?.data ?? {};
  // A late refusal of an earlier token says nothing about the present one.
  const usedCurrentToken = error.config?.headers.Authorization === currentAuthorization();
  const hasSessionEnded = code === 'sign_in_required' || code === 'insecure_connection';
  if (hasSessionEnded && usedCurrentToken) await setUser(null);
  if (code === 'device_unpaired') isUnpaired.set(true);
  throw new RequestError(message ?? say(UNREACHABLE), code ?? 'unreachable');
});

export interface Paged<Item> {
  items: Item[];
  total: number;
}

export async function getPaged<Item>(path: string, params: object): Promise<Paged<Item>> {
  const { data, headers } = await http.get<Item[]>(path, { params });
  return { items: data, total: Number(headers['x-total-count'] ?? data.length) };
}

/** The server does the work of a request once, however often it is sent under the same key. */
export const underKey = (key: string): { headers: Record<string, string> } => ({
  headers: { 'Idempotency-Key': key },
});
