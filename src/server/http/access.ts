import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Role } from '@shared/schemas/users';
import type { Viewer } from '../orders/find-orders';
import { findLinkHolder, type LinkHolder } from '../payments/pay-links';
import { Refusal } from '../refusal';
import type { Shop } from '../shop';
import { findAccount, signInRequired, type Account } from '../users/sessions';

/** Who may call a route. A payer is any account, or the holder of a pay link. */
export type Access = 'public' | 'payer' | 'account' | 'staff' | 'admin';

const ROLES: Record<Exclude<Access, 'public'>, Role[]> = {
  payer: ['customer', 'staff', 'admin'],
  account: ['customer', 'staff', 'admin'],
  staff: ['staff', 'admin'],
  admin: ['admin'],
};

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    account: Account | null;
    linkHolder: LinkHolder | null;
  }
}

/** Checks every request against its route's `access`, before the body is read. */
export function enforceAccess(app: FastifyInstance, shop: Shop): void {
  app.decorateRequest('account', null);
  app.decorateRequest('linkHolder', null);

  app.addHook('onRoute', ({ config, method, url }) => {
    if (!config?.access) throw new Error(`${String(method)} ${url} does not say who may call it.`);
  });

  app.addHook('onRequest', async (request) => {
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    request.account = token ? await findAccount(shop, token) : null;

    // Only an unknown path has no access declared, and it is answered with a 404.
    const { access = 'public' } = request.routeOptions.config;
    if (access === 'payer' && token && !request.account) {
      request.linkHolder = await findLinkHolder(shop, token);
      if (request.linkHolder) return;
    }
    if (access !== 'public' && !ROLES[access].includes(accountOf(request).role)) {
      throw new Refusal('forbidden', `Only ${access === 'admin' ? 'admins' : 'staff'} may do this`);
    }
  });
}

export function accountOf(request: Pick<FastifyRequest, 'account'>): Account {
  if (!request.account) throw signInRequired();
  return request.account;
}

export function payerOf(request: Pick<FastifyRequest, 'account' | 'linkHolder'>): Viewer {
  return request.linkHolder ?? accountOf(request);
}
