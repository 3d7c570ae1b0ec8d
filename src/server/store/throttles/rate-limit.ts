import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { PICTURES_PATH } from '@shared/api/catalogue/picture-terms';
import type { RateLimit } from '@shared/api/store/settings';
import { MINUTE_MS } from '@shared/time/durations';
import { msg, type Phrase } from '@shared/words/phrase';
import { callerAddressOf } from '@server/platform/access/caller-address';
import type { Context } from '@server/platform/context';
import { Refusal } from '@server/platform/errors/refusal';
import type { RecentSettings } from '@server/store/settings/recent-settings';
import { RateCounter } from './rate-counter';
import { addToSharedCounts } from './shared-counts';

const SHARE_EVERY_MS = 1000;
/** Like a sign-up, a guest's order makes a customer of whoever names an e-mail address. */
const GUEST_ORDERS = '/api/guest-orders';

type RateCheck = (
  request: FastifyRequest,
  reply: FastifyReply,
  url?: string,
) => Refusal | undefined;

/** Gives the function that counts a request to the route at `url`, and refuses one too many. */
export function limitRates(
  app: FastifyInstance,
  shop: Context,
  settings: RecentSettings,
): RateCheck {
  const counters: Record<RateLimit, RateCounter> = {
    readsPerMinute: new RateCounter(MINUTE_MS),
    writesPerMinute: new RateCounter(MINUTE_MS),
    signUpsPerHour: new RateCounter(60 * MINUTE_MS),
  };
  // A SQLite folder has one server, whose own counts are all there is.
  if (shop.db.dialect === 'postgres') keepSharing(app, shop, counters);

  return (request, reply, url) => {
    const limit = limitFor(request.method, url);
    const most = settings.current[limit];
    if (most === null || isExempt(request) || isFreeRoute(url)) return undefined;
    const now = shop.now();
    if (counters[limit].admit(callerAddressOf(request), most, now)) return undefined;

    const seconds = Math.ceil((counters[limit].endsAt - now) / 1000);
    reply.header('retry-after', seconds);
    const wait = waitOf(seconds);
    return new Refusal(
      'too_many_attempts',
      limit === 'signUpsPerHour' && url !== GUEST_ORDERS
        ? msg('Too many new accounts from this network. Try again in {wait}.', { wait })
        : msg('Too many requests from this network. Try again in {wait}.', { wait }),
    );
  };
}

function limitFor(method: string, url?: string): RateLimit {
  if (method === 'GET' || method === 'HEAD') return 'readsPerMinute';
  return url === '/api/users/signup' || url === GUEST_ORDERS ? 'signUpsPerHour' : 'writesPerMinute';
}

/** A shopper's phone on the store's network must not be able to stop the counter or a kiosk. */
const isExempt = ({ account, device }: FastifyRequest): boolean =>
  device !== null || (account !== null && account.role !== 'customer');

/** A browser fetches the page, its files and pictures with no token, also for staff. */
const isFreeRoute = (url?: string): boolean =>
  url === '/' || url === '/assets/*' || url === `${PICTURES_PATH}:id` || url === '/api/health';

function waitOf(seconds: number): Phrase {
  return seconds > 60
    ? msg('{minutes} minutes|to wait', { minutes: Math.ceil(seconds / 60) })
    : msg('{seconds, plural, one {a second} other {# seconds}}|to wait', { seconds });
}

function keepSharing(
  app: FastifyInstance,
  shop: Context,
  counters: Record<RateLimit, RateCounter>,
): void {
  async function shareAll(): Promise<void> {
    for (const [limit, counter] of Object.entries(counters)) {
      await counter.share((counts, endsAt) => addToSharedCounts(shop.db, limit, counts, endsAt));
    }
  }

  let sharing: Promise<void> | undefined;
  const timer = setInterval(() => {
    // Counts that could not be stored are still held, and go with the next.
    sharing ??= shareAll()
      .catch(() => undefined)
      .finally(() => (sharing = undefined));
  }, SHARE_EVERY_MS).unref();
  app.addHook('onClose', async () => {
    clearInterval(timer);
    await sharing;
  });
}
