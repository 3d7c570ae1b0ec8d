import { z } from 'zod';
import { moment } from '@shared/api/rules/fields';
import { pageQuery } from '@shared/api/rules/paging';
import { orderSchema } from '@shared/api/sales/orders';
import { msg } from '@shared/words/phrase';
import { amount, id, loaded, price, requiredText, taxRate } from '../rules/fields';
import { LIMITS } from '../rules/limits';
import { problem } from '../rules/problem';
import { counterPaymentBody, partPaymentBody } from '../sales/payments';

export const orderPaymentBody = partPaymentBody.extend({ loaded });
export type OrderPayment = z.infer<typeof orderPaymentBody>;

const quantity = z.int().min(1).max(LIMITS.quantity);

const catalogueItem = z.strictObject({
  _id: id,
  quantity,
  sellAnyway: z
    .boolean()
    .default(false)
    .describe('If stock is short, the count is taken to be wrong and is corrected first'),
  loaded,
});

const freePriceItem = z.strictObject({
  name: requiredText(),
  price: price.positive(),
  quantity: quantity.default(1),
  taxRate: taxRate.nullish().describe("In percent. Left out, the shop's rate"),
});

// Strict, or a misspelt list would be left off the bill.
export const saleBody = z
  .strictObject({
    orderItems: z.array(catalogueItem).max(LIMITS.orderLines).default([]),
    freePriceItems: z
      .array(freePriceItem)
      .max(LIMITS.orderLines)
      .default([])
      .describe('What is not in the catalogue. It takes no stock'),
    payment: counterPaymentBody,
    totalPrice: amount.optional().describe('What the customer was told. Any other is refused'),
  })
  .refine((sale) => sale.orderItems.length + sale.freePriceItems.length > 0, {
    path: ['orderItems'],
    error: problem((field) => msg('{field} must hold something to sell', { field })),
  })
  .refine((sale) => sale.orderItems.length + sale.freePriceItems.length <= LIMITS.orderLines, {
    path: ['orderItems'],
    error: problem((field) =>
      msg('{field} may hold at most {most} lines, with the free-price ones', {
        field,
        most: LIMITS.orderLines,
      }),
    ),
  });
export type Sale = z.infer<typeof saleBody>;

export const WAITING_CHANNELS = ['kiosk', 'web'] as const;

export const waitingQuery = pageQuery.extend({
  channel: z.enum(WAITING_CHANNELS).optional().describe("`web` includes the order desk's"),
});
export type WaitingQuery = z.infer<typeof waitingQuery>;

export const uncollectedOrderSchema = orderSchema.extend({
  uncollectedSince: moment.describe(
    'The end of the slot that was missed, or else when it was ready',
  ),
});
export type UncollectedOrder = z.infer<typeof uncollectedOrderSchema>;
