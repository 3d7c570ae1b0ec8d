import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { DeviceKind } from '@shared/devices';
import type { Role } from '@shared/schemas/users';
import { findDevice, isDeviceToken, unpaired } from '../devices/credentials';
import { KIND_NAMES } from '../devices/manage-devices';
import type { DeviceRow } from '../devices/tables';
import type { Viewer } from '../orders/find-orders';
import { findLinkHolder, type LinkHolder } from '../payments/pay-links';
import { Refusal } from '../refusal';
import type { Shop } from '../shop';
import { findAccount, signInRequired, type Account } from '../users/sessions';

/**
 * Who may call a route. A payer is any account, or the holder of a pay link. `device` admits
 * nobody but the route's `devices`.
 */
export type Access = 'public' | 'device' | 'payer' | 'account' | 'staff' | 'admin';

/** The `config` of a route that shows the catalogue. */
export const BROWSING = { access: 'public', devices: ['kiosk'] } as const;

const ROLES: Record<Exclude<Access, 'public' | 'device'>, Role[]> = {
  payer: ['customer', 'staff', 'admin'],
  account: ['customer', 'staff', 'admin'],
  staff: ['staff', 'admin'],
  admin: ['admin'],
};

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
    /** The kinds of paired device that may call it. Any other is refused, even if it is public. */
    devices?: readonly DeviceKind[];
  }
  interface FastifyRequest {
    account: Account | null;
    linkHolder: LinkHolder | null;
    device: DeviceRow | null;
  }
}

/** Checks every request against its route's `access`, before the body is read. */
export function enforceAccess(app: FastifyInstance, shop: Shop): void {
  app.decorateRequest('account', null);
  app.decorateRequest('linkHolder', null);
  app.decorateRequest('device', null);

  app.addHook('onRoute', ({ config, method, url }) => {
    if (!config?.access) throw new Error(`${String(method)} ${url} does not say who may call it.`);
  });

  app.addHook('onRequest', async (request, reply) => {
    const token = tokenOf(request);
    if (token && isDeviceToken(token)) await admitDevice(shop, request, token);
    else await admitPerson(shop, request, token);
    // Or a kiosk's browser would keep each customer's searches and order on its disk.
    if (request.device) reply.header('cache-control', 'no-store');
  });
}

export function tokenOf({ headers }: Pick<FastifyRequest, 'headers'>): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

async function admitDevice(shop: Shop, request: FastifyRequest, token: string): Promise<void> {
  request.device = await findDevice(shop, token);
  const { kind } = pairedDeviceOf(request);
  if (!request.routeOptions.config.devices?.includes(kind)) {
    throw new Refusal('forbidden', `A ${KIND_NAMES[kind]} may not do this`);
  }
}

async function admitPerson(shop: Shop, request: FastifyRequest, token?: string): Promise<void> {
  // Only an unknown path has no access declared, and it is answered with a 404.
  const { access = 'public' } = request.routeOptions.config;
  if (access === 'device') throw unpaired();

  request.account = token ? await findAccount(shop, token) : null;
  if (access === 'payer' && token && !request.account) {
    request.linkHolder = await findLinkHolder(shop, token);
    if (request.linkHolder) return;
  }
  if (access !== 'public' && !ROLES[access].includes(accountOf(request).role)) {
    throw new Refusal('forbidden', `Only ${access === 'admin' ? 'admins' : 'staff'} may do this`);
  }
}

export function accountOf(request: Pick<FastifyRequest, 'account'>): Account {
  if (!request.account) throw signInRequired();
  return request.account;
}

export function payerOf(request: Pick<FastifyRequest, 'account' | 'linkHolder'>): Viewer {
  return request.linkHolder ?? accountOf(request);
}

export function pairedDeviceOf(request: Pick<FastifyRequest, 'device'>): DeviceRow {
  if (!request.device) throw unpaired();
  return request.device;
}
