import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { findDevice, isDeviceToken } from '@server/people/devices/credentials';
import { ensureNothingIsExposed, noteForwarding } from '@server/people/users/secure-connection';
import { findAccount } from '@server/people/users/sessions';
import {
  accessRefusal,
  identifyCaller,
  requireDeclaredAccess,
  tokenOf,
  type TokenReaders,
} from '@server/platform/access/route-access';
import type { Refusal } from '@server/platform/errors/refusal';
import { hurryBody } from '@server/platform/http/connection-limits';
import { answerInCallersLanguage } from '@server/platform/http/request-locale';
import { SECURITY_HEADERS } from '@server/platform/http/security-headers';
import type { IsTrustedProxy } from '@server/platform/network/trusted-proxies';
import { findOrderLinkHolder } from '@server/sales/payments/order-links';
import { findPayLinkHolder } from '@server/sales/payments/pay-links';
import { findDriver, isDriverToken } from '@server/selling/dispatch/runs/driver/pair-phone';
import { followSettings } from '@server/store/settings/recent-settings';
import { limitRates } from '@server/store/throttles/rate-limit';
import type { Shop } from '../shop';
import { otherSiteRefusal } from './other-sites';
import { OwnNames } from './own-names';

type Route = FastifyRequest['routeOptions'];

/**
 * Everything that a request passes before its body is read, in order. It is one hook, and for a
 * visitor it makes no promise and no query, since it runs for every page of the shop.
 */
export function guardRequests(
  app: FastifyInstance,
  shop: Shop,
  { host = '', isTrustedProxy }: { host?: string; isTrustedProxy: IsTrustedProxy },
): void {
  requireDeclaredAccess(app);
  const noteProxy = noteForwarding(app, isTrustedProxy);
  const settings = followSettings(app, shop.db.read);
  answerInCallersLanguage(app, () => settings.current);
  const names = new OwnNames(`${host} ${shop.env.SHOPDESK_ALLOWED_HOSTS ?? ''}`, settings);
  const rateRefusal = limitRates(app, shop, settings);
  const readers: TokenReaders = {
    isDeviceToken,
    findDevice: (token) => findDevice(shop, token),
    isDriverToken,
    findDriver: (token) => findDriver(shop, token),
    findAccount: (token) => findAccount(shop, token),
    findOrderLinkHolder: (token) => findOrderLinkHolder(shop, token),
    findPayLinkHolder: (token) => findPayLinkHolder(shop, token),
  };

  const callerRefusal = (
    request: FastifyRequest,
    reply: FastifyReply,
    route: Route,
  ): Refusal | undefined =>
    rateRefusal(request, reply, route.url) ?? accessRefusal(request, route.config);

  async function identify(request: FastifyRequest, route: Route, token?: string): Promise<void> {
    if (token) await identifyCaller(readers, request, token, route.config);
    await ensureNothingIsExposed(shop, request, route.config);
  }

  app.addHook('onRequest', (request, reply, done) => {
    const route = request.routeOptions;
    reply.headers(SECURITY_HEADERS);
    if (!route.schema?.consumes) hurryBody(request);
    noteProxy(request);

    const refusal = otherSiteRefusal(request, names);
    const token = tokenOf(request);
    const hasSecret = token ?? route.config.takesPassword;
    if (refusal || !hasSecret) done(refusal ?? callerRefusal(request, reply, route));
    else
      identify(request, route, token).then(() => done(callerRefusal(request, reply, route)), done);
  });
}
