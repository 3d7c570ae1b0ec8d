import { z } from 'zod';
import { DELIVERY_KINDS, type OrderTab } from '@shared/api/sales/order-terms';
import { amount, id, loaded, moment, requiredText, seen, text } from '../rules/fields';
import { LIMITS } from '../rules/limits';
import { selectionBodyOf } from '../rules/selection';
import { words } from '../rules/words';
import { BULK_ACTIONS, ORDER_EVENTS } from '../sales/order-terms';
import { addressSchema, orderFilterSchema } from '../sales/orders';
import { counterPaymentBody } from '../sales/payments';

const tabCounts = z.object({
  all: z.int(),
  toPay: z.int(),
  toPack: z.int(),
  waiting: z.int().describe('On hold, or waiting for backordered goods'),
  readyOrShipped: z.int(),
  delivered: z.int(),
  cancelled: z.int(),
} satisfies Record<OrderTab | 'all', z.ZodInt>);

export const orderCountsSchema = tabCounts.extend({
  byKind: z.record(z.enum(DELIVERY_KINDS), tabCounts).describe('The same, by kind of delivery'),
});
export type OrderCounts = z.infer<typeof orderCountsSchema>;

export const orderSelectionBody = selectionBodyOf(orderFilterSchema, LIMITS.bulkOrders);

export const sortSelectionBody = z.object({ ids: z.array(id).max(LIMITS.bulkOrders) });

export const sortedSelectionSchema = z.object({
  ship: z.array(id),
  local: z.array(id),
  pickup: z.array(id),
  short: z.array(id).describe('Those of any kind that the shop lacks goods for'),
  onHold: z.array(id),
});
export type SortedSelection = z.infer<typeof sortedSelectionSchema>;

// Strict, or a misspelt dryRun would run for real.
export const bulkBody = z.strictObject({
  ...orderSelectionBody.shape,
  action: z.enum(BULK_ACTIONS),
  dryRun: z.boolean().default(false).describe('Answers what would happen, and changes nothing'),
  method: counterPaymentBody.shape.method.describe('How the money is taken, for "pay"'),
  reason: text().default('').describe('Why, for "hold". Only staff see it'),
  seen: seen.optional(),
  loaded: loaded.describe('For a step with no preview: an order whose fields differ is skipped'),
});
export type BulkRequest = z.infer<typeof bulkBody>;

export const undoAnswerSchema = z.object({
  message: words,
  done: z.array(id),
  skipped: z.array(z.object({ id, message: words })),
});
export type UndoAnswer = z.infer<typeof undoAnswerSchema>;

export const bulkAnswerSchema = undoAnswerSchema.extend({
  batchId: id.nullable().describe('Null for a dry run'),
  canUndo: z.boolean(),
  unpaid: z
    .array(id)
    .describe(
      'Those of done that were not paid beforehand, but for those that leave to be paid on delivery',
    ),
  refunded: z.array(id).describe('For "cancel", those of done whose money goes back'),
  waiting: z.array(id).describe('Those of refunded that are cancelled only once PayPal confirms'),
  totalPrice: amount.describe('The sum of the totals of done'),
  balance: amount.describe('What the orders of done owed beforehand, which "pay" takes'),
  refundPrice: amount.describe('For "cancel", what goes back to customers'),
  warnings: z.array(words).describe('What to know before confirming a dry run'),
  seen: seen.optional(),
});
export type BulkAnswer = z.infer<typeof bulkAnswerSchema>;

export const stepRefundsSchema = undoAnswerSchema.extend({
  waiting: z.array(id).describe('The orders whose refund PayPal has yet to answer'),
});
export type StepRefunds = z.infer<typeof stepRefundsSchema>;

export const batchParams = z.object({ batchId: id });

export const timelineSchema = z.array(
  z.object({
    _id: id,
    event: z.enum(ORDER_EVENTS),
    detail: words.describe("A note's text, or what was changed"),
    authorName: words,
    createdAt: moment,
  }),
);
export type Timeline = z.infer<typeof timelineSchema>;

export const noteBody = z.object({ text: requiredText(LIMITS.noteLength) });

export const addressCorrection = addressSchema.partial().extend({ loaded });
export type AddressCorrection = z.infer<typeof addressCorrection>;
