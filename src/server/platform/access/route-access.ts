import type { FastifyContextConfig, FastifyInstance, FastifyRequest } from 'fastify';
import type { DeviceKind } from '@shared/api/people/device-terms';
import type { Role } from '@shared/api/people/users';
import { msg, type Phrase } from '@shared/words/phrase';
import { Refusal } from '@server/platform/errors/refusal';
import {
  phoneUnpaired,
  signInRequired,
  unpaired,
  type Account,
  type CallingDevice,
  type CallingDriver,
  type LinkHolder,
} from './callers';

/**
 * Who may call a route. A payer is any account, or whoever holds an order's link. `device` admits
 * nobody but the route's `devices`, and `driver` nobody but the phone of a van run.
 */
export type Access = 'public' | 'device' | 'driver' | 'payer' | 'account' | 'staff' | 'admin';

/** The `config` of a route that shows the catalogue. */
export const BROWSING = { access: 'public', devices: ['kiosk'] } as const;

/** The `config` of a route that is needed to pay an order. */
export const PAYING = { access: 'payer', takesPayLink: true } as const;

const ROLES: Record<Exclude<Access, 'public' | 'device' | 'driver'>, Role[]> = {
  payer: ['customer', 'staff', 'admin'],
  account: ['customer', 'staff', 'admin'],
  staff: ['staff', 'admin'],
  admin: ['admin'],
};

const NOT_FOR_DEVICES: Record<DeviceKind, Phrase> = {
  kiosk: msg('A kiosk may not do this'),
  board: msg('A pickup board may not do this'),
};

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
    /** The kinds of paired device that may call it. Any other is refused, even if it is public. */
    devices?: readonly DeviceKind[];
    /** Admits a pay link too. A kiosk shows one to all who pass, so it may only see and pay. */
    takesPayLink?: boolean;
  }
}

export function requireDeclaredAccess(app: FastifyInstance): void {
  app.decorateRequest('account', null);
  app.decorateRequest('linkHolder', null);
  app.decorateRequest('device', null);
  app.decorateRequest('driver', null);

  app.addHook('onRoute', ({ config, method, url }) => {
    if (!config?.access) throw new Error(`${String(method)} ${url} does not say who may call it.`);
  });
}

export function tokenOf({ headers }: Pick<FastifyRequest, 'headers'>): string | undefined {
  return headers.authorization && /^Bearer +(\S+)$/i.exec(headers.authorization)?.[1];
}

/** How to find whose a token is. The subjects that issue tokens supply these. */
export interface TokenReaders {
  isDeviceToken(token: string): boolean;
  findDevice(token: string): Promise<CallingDevice | null>;
  isDriverToken(token: string): boolean;
  findDriver(token: string): Promise<CallingDriver | null>;
  findAccount(token: string): Promise<Account | null>;
  findOrderLinkHolder(token: string): Promise<LinkHolder | null>;
  findPayLinkHolder(token: string): Promise<LinkHolder | null>;
}

/** Notes on the request whose token it is. One that is nobody's leaves the caller a visitor. */
export async function identifyCaller(
  readers: TokenReaders,
  request: FastifyRequest,
  token: string,
  { access, takesPayLink }: FastifyContextConfig,
): Promise<void> {
  if (readers.isDeviceToken(token)) {
    request.device = await readers.findDevice(token);
    if (!request.device) throw unpaired();
    return;
  }
  if (readers.isDriverToken(token)) {
    request.driver = await readers.findDriver(token);
    if (!request.driver) throw phoneUnpaired();
    return;
  }
  request.account = await readers.findAccount(token);
  if (access !== 'payer' || request.account) return;
  request.linkHolder = await readers.findOrderLinkHolder(token);
  if (takesPayLink) request.linkHolder ??= await readers.findPayLinkHolder(token);
}

/** Why this caller may not call the route. Only an unknown path declares no access: it gets a 404. */
export function accessRefusal(
  { account, device, driver, linkHolder }: FastifyRequest,
  { access = 'public', devices }: FastifyContextConfig,
): Refusal | undefined {
  if (device) {
    if (devices?.includes(device.kind)) return undefined;
    return new Refusal('forbidden', NOT_FOR_DEVICES[device.kind]);
  }
  if (access === 'driver') return driver ? undefined : phoneUnpaired();
  if (driver) return new Refusal('forbidden', msg("A driver's phone may not do this"));
  if (access === 'public' || linkHolder) return undefined;
  if (access === 'device') return unpaired();
  if (!account) return signInRequired();
  if (ROLES[access].includes(account.role)) return undefined;
  return new Refusal(
    'forbidden',
    access === 'admin' ? msg('Only admins may do this') : msg('Only staff may do this'),
  );
}
