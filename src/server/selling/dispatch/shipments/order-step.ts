import { z } from 'zod';
import type { OnlyLoaded } from '@shared/api/rules/fields';
import { stepAnswerSchema } from '@shared/api/sales/orders';
import type { Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import type { Author, Stamp } from '@server/platform/requests/author';
import type { Repeatable } from '@server/platform/requests/idempotency';
import { lockOrder } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { ensureOrderAsLoaded } from '@server/sales/views/order-as-loaded';
import { viewOrder } from '@server/sales/views/order-view';
import { onceForOrder } from '@server/sales/views/repeated-answer';
import { logActivity } from '@server/store/activity/activity-log';

/** Who takes a step on one order, and what they had on screen. */
export interface StepCall extends OnlyLoaded {
  orderId: string;
  author: Author;
  repeatable: Repeatable | null;
}

type Work = (
  tx: Transaction,
  order: OrderRow,
  stamp: Stamp,
) => Promise<{ order: OrderRow; summary: Phrase }>;

export type StepOutcome = z.input<typeof stepAnswerSchema>;

/** Does the work on the locked order as a step that can be undone. */
export function takeOrderStep(shop: Context, call: StepCall, work: Work): Promise<StepOutcome> {
  const { orderId, author, repeatable } = call;
  return shop.db.write((tx) =>
    onceForOrder(tx, repeatable, shop.now(), async () => {
      const before = await lockOrder(tx, orderId);
      await ensureOrderAsLoaded(tx, before, call);
      const stamp = { author, at: shop.now(), stepId: newId() };
      const { order, summary } = await work(tx, before, stamp);
      await logActivity(tx, { area: 'orders', summary, orderId, isUndoable: true }, stamp);
      return { message: summary, order: await viewOrder(tx, order), batchId: stamp.stepId };
    }),
  );
}
