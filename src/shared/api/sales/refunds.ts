import { z } from 'zod';
import { amount, id, loaded, moment, seen, text } from '../rules/fields';
import { LIMITS } from '../rules/limits';
import { words } from '../rules/words';
import { REFUND_STATUSES, TENDERS } from './order-terms';

const position = z.int().min(0).describe("The line's place in orderItems, from 0");

const refundAmounts = z.object({
  method: z.enum(TENDERS).describe('That of the first part'),
  parts: z
    .array(z.object({ method: z.enum(TENDERS), amount }))
    .describe('How the amount goes back. Several only if it was paid in several ways'),
  amount: amount.describe(
    'The sum of itemsAmount, shippingAmount, taxAmount, depositAmount and overpaidAmount, less creditedAmount',
  ),
  itemsAmount: amount,
  shippingAmount: amount,
  taxAmount: amount,
  shippingTaxAmount: amount.describe("Of taxAmount, shipping's share"),
  depositAmount: amount.describe('What goes back of an order that was not fully paid'),
  overpaidAmount: amount.describe('What an edit or a return left the shop owing'),
  creditedAmount: amount.describe("What is taken off the order's balance, and not paid out"),
});
export type RefundAmounts = z.infer<typeof refundAmounts>;

export const refundSchema = refundAmounts.extend({
  _id: id,
  status: z.enum(REFUND_STATUSES),
  lines: z
    .array(z.object({ position, quantity: z.int(), amount, tax: amount }))
    .describe('A quantity is 0 if a part of the price was refunded at PayPal'),
  reason: z.string(),
  createdAt: moment,
  completedAt: moment.nullable(),
});
export type Refund = z.infer<typeof refundSchema>;

const reason = text().default('').describe('The customer sees it');
const method = z
  .enum(TENDERS)
  .optional()
  .describe('Left out, the ways in which the order was paid, with cash last');

// Strict, because a misspelt field that was ignored would refund the whole order.
export const refundBody = z.strictObject({
  lines: z
    .array(z.object({ position, quantity: z.int().min(1).max(LIMITS.stock) }))
    .max(LIMITS.orderLines)
    .optional()
    .describe('With neither lines nor shipping, all that is left is refunded'),
  shipping: z.boolean().optional().describe('Whether to refund the shipping price'),
  unshipped: z
    .boolean()
    .optional()
    .describe('In place of lines and shipping: all that has yet to leave a partly shipped order'),
  overpaid: z
    .boolean()
    .optional()
    .describe('In place of the others: pays back a balance below zero. With none, 409'),
  amount: amount
    .positive()
    .optional()
    .describe(
      'In place of the others: goodwill, shared out over what is left of each price and tax',
    ),
  restock: z.boolean().default(false).describe('Needed if the lines cost nothing'),
  method,
  reason,
  dryRun: z.boolean().default(false).describe('Answers the amount, and changes nothing'),
  seen: seen.optional().describe('From a dry run. If the refund would differ: 409 `edit_conflict`'),
  loaded,
});
export type RefundRequest = z.infer<typeof refundBody>;

export const refundQuoteSchema = refundAmounts.extend({
  discountAmount: amount.describe("The units' share of the discount. itemsAmount is after it"),
  cancelsOrder: z.boolean().describe('The goods have not left, and none would remain to send'),
  waivedAmount: amount.describe('With unshipped, what the order then no longer owes'),
  obstacle: words.nullable().describe("Set if the amount is over the caller's limit"),
  seen,
});
export type RefundQuote = z.infer<typeof refundQuoteSchema>;

export const cancelBody = z
  .strictObject({ method, reason, seen: refundBody.shape.seen, loaded })
  .nullish()
  .describe('For the refund, if the order is paid');
export type CancelRequest = NonNullable<z.infer<typeof cancelBody>>;
