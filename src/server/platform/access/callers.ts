import type { FastifyRequest } from 'fastify';
import type { DeviceKind } from '@shared/api/people/device-terms';
import type { Role } from '@shared/api/people/users';
import type { Language } from '@shared/words/languages';
import { msg } from '@shared/words/phrase';
import { Refusal } from '@server/platform/errors/refusal';
import type { Author, StampColumns } from '@server/platform/requests/author';

export interface Identity {
  id: string;
  name: string;
  email: string;
  role: Role;
  refund_limit: number;
  language: Language | null;
}

/** The signed-in user behind a request, as the database has them at that moment. */
export interface Account extends Identity {
  token: string;
  /** When the password was last given in this session. */
  signedInAt: number;
}

/** Whoever presents a link to one order. A pay link acts in its maker's name, a lasting one in the customer's. */
export interface LinkHolder extends Author {
  role: 'link_holder';
  orderId: string;
  isLasting: boolean;
}

/** Who asks to see or pay an order. */
export type Viewer = Account | LinkHolder;

/** The paired kiosk or board behind a request. */
export interface CallingDevice extends StampColumns {
  id: string;
  kind: DeviceKind;
  name: string;
  /** The order that a kiosk has in hand: the only one that it may see and pay. */
  order_id: string | null;
  seen_at: number;
  /** Unset by a restore that cannot tell whether it was unpaired meanwhile. */
  is_confirmed: 0 | 1;
}

/** The phone that is paired with one van run. */
export interface CallingDriver {
  runId: string;
  expiresAt: number;
}

declare module 'fastify' {
  interface FastifyRequest {
    account: Account | null;
    linkHolder: LinkHolder | null;
    device: CallingDevice | null;
    driver: CallingDriver | null;
  }
}

export const signInRequired = (): Refusal => new Refusal('sign_in_required', msg('Please sign in'));

export const unpaired = (): Refusal =>
  new Refusal(
    'device_unpaired',
    msg('This device is not paired with the shop. Please ask the staff.'),
  );

export const phoneUnpaired = (): Refusal =>
  new Refusal('device_unpaired', msg('This phone is not paired with a run.'));

export function driverOf(request: Pick<FastifyRequest, 'driver'>): CallingDriver {
  if (!request.driver) throw phoneUnpaired();
  return request.driver;
}

export function accountOf(request: Pick<FastifyRequest, 'account'>): Account {
  if (!request.account) throw signInRequired();
  return request.account;
}

export function payerOf(request: Pick<FastifyRequest, 'account' | 'linkHolder'>): Viewer {
  return request.linkHolder ?? accountOf(request);
}

/** Whose Idempotency-Keys these are. All links to an order share theirs. */
export const keyOwnerOf = (viewer: Viewer): string =>
  // eslint-disable-next-line words/no-bare-text -- A key, which nobody reads.
  viewer.role === 'link_holder' ? `pay link ${viewer.orderId}` : viewer.id;

export function pairedDeviceOf(request: Pick<FastifyRequest, 'device'>): CallingDevice {
  if (!request.device) throw unpaired();
  return request.device;
}

export const isStaff = ({ role }: Viewer): boolean => role === 'staff' || role === 'admin';
