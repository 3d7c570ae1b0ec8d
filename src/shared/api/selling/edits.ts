import { z } from 'zod';
import { newBillingAddressSchema } from '@shared/api/sales/orders';
import { msg } from '@shared/words/phrase';
import {
  amount,
  id,
  loaded,
  moment,
  price,
  requiredText,
  seen,
  taxRate,
  text,
} from '../rules/fields';
import { LIMITS } from '../rules/limits';
import { problem } from '../rules/problem';
import { words } from '../rules/words';
import { newAddressSchema, orderAnswerSchema } from '../sales/orders';

const editedLine = z
  .object({
    lineId: id.optional().describe('Left out, the product is added'),
    _id: id
      .optional()
      .describe("The product's. With lineId, the variant that the line's unsent units become"),
    quantity: z
      .int()
      .min(0)
      .max(LIMITS.quantity)
      .describe("With lineId, the line's whole quantity as orderItems shows it. 0 removes it"),
  })
  .refine((line) => line.lineId ?? (line._id && line.quantity > 0), {
    error: problem((field) =>
      msg('{field} needs a line, or a product and at least one unit', { field }),
    ),
  });
export type EditedLine = z.infer<typeof editedLine>;

const customLine = z.strictObject({
  name: requiredText(),
  price: price.describe("Of one unit, with or without tax as the order's other prices are"),
  quantity: z.int().min(1).max(LIMITS.quantity).default(1),
  taxRate: taxRate.nullish().describe("In percent. Left out, the shop's rate"),
});
export type CustomLine = z.infer<typeof customLine>;

// Strict, or a misspelt field would be left out of the edit.
export const editBody = z.strictObject({
  lines: z.array(editedLine).max(LIMITS.orderLines).default([]).describe('Other lines stay'),
  customLines: z
    .array(customLine)
    .max(LIMITS.orderLines)
    .default([])
    .describe('Adds what is not in the catalogue. It takes no stock'),
  shippingAddress: newAddressSchema.optional(),
  billingAddress: newBillingAddressSchema
    .nullish()
    .describe('Null removes it. A tax number that is left out stays, unless the company changes'),
  deliveryMethodId: id.optional(),
  slotStart: moment.optional().describe("Of one of the method's slots"),
  repriceShipping: z
    .boolean()
    .default(false)
    .describe("Charges the method's price of today. Another method or zone does so by itself"),
  reason: text().default('').describe('The customer sees it'),
  notify: z.boolean().default(true).describe('Whether the customer is told by e-mail'),
  dryRun: z
    .boolean()
    .default(false)
    .describe('Answers the order as it would be, and changes nothing'),
  seen: seen.optional().describe('From a dry run. If the edit would differ: 409 `edit_conflict`'),
  loaded,
});
export type OrderEdit = z.infer<typeof editBody>;
export type OrderEditRequest = z.input<typeof editBody>;

export const editAnswerSchema = orderAnswerSchema.extend({
  changes: z.array(words).describe('Each with its before and after. Empty if nothing changes'),
  difference: amount.describe('What totalPrice rises by. Below zero, it falls'),
  stock: z.array(
    z.object({
      _id: id,
      name: z.string(),
      before: z.int().describe('Available before the edit. Below zero, orders wait for that many'),
      after: z.int(),
    }),
  ),
  shippingToday: amount
    .nullable()
    .describe('What repriceShipping would charge. Null if that is no other price'),
  warnings: z.array(words).describe('What staff have to see to, such as packing it again'),
  seen,
});
export type EditAnswer = z.infer<typeof editAnswerSchema>;
