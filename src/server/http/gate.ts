import type { FastifyInstance, FastifyRequest } from 'fastify';
import { noteForwarding, turnAwayExposedStaff } from '../sharing/staff-connection';
import type { IsTrustedProxy } from '../sharing/trusted-proxies';
import type { Shop } from '../shop';
import { accessRefusal, identifyCaller, requireDeclaredAccess, tokenOf } from './access';
import { SECURITY_HEADERS } from './security-headers';

/**
 * Everything that a request passes before its body is read, in order. It is one hook, and for a
 * visitor it makes no promise and no query, since it runs for every page of the shop.
 */
export function guardRequests(
  app: FastifyInstance,
  shop: Shop,
  isTrustedProxy: IsTrustedProxy,
): void {
  requireDeclaredAccess(app);
  const noteProxy = noteForwarding(app, isTrustedProxy);

  async function admitHolder(request: FastifyRequest, token: string): Promise<void> {
    const { config } = request.routeOptions;
    await identifyCaller(shop, request, token, config);
    await turnAwayExposedStaff(shop, request);
    const refusal = accessRefusal(request, config);
    if (refusal) throw refusal;
  }

  app.addHook('onRequest', (request, reply, done) => {
    reply.headers(SECURITY_HEADERS);
    noteProxy(request);
    const token = tokenOf(request);
    if (token) admitHolder(request, token).then(() => done(), done);
    else done(accessRefusal(request, request.routeOptions.config));
  });
}
