import type { FastifyRequest } from 'fastify';
import { keyOwnerOf, payerOf } from '@server/platform/access/callers';
import { deviceNameOf } from '@server/platform/access/device-name';
import { repeatableOf, type Repeatable } from '@server/platform/requests/idempotency';
import type { Log } from '@server/sales/paypal/api/client';
import type { Refunder } from '@server/sales/refunds/refund-limit';

/** Who asks for money back, and how. */
export interface Caller {
  account: Refunder;
  device: string;
  repeatable: Repeatable | null;
  log: Log;
}

export function callerOf(
  request: Pick<FastifyRequest, 'account' | 'linkHolder' | 'log'> &
    Parameters<typeof deviceNameOf>[0] &
    Parameters<typeof repeatableOf>[0],
): Caller {
  const payer = payerOf(request);
  const account: Refunder =
    payer.role === 'link_holder' ? { ...payer, role: 'customer', refund_limit: 0 } : payer;
  const repeatable = repeatableOf(request, keyOwnerOf(payer));
  return { account, repeatable, device: deviceNameOf(request), log: request.log };
}
