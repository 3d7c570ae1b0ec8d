import { z } from 'zod';
import { optionsSchema } from '../catalogue/products';
import { offerSchema } from '../delivery/offers';
import { amount, day, id, loaded, price, requiredText, taxRate, text } from '../rules/fields';
import { LIMITS } from '../rules/limits';
import { words } from '../rules/words';
import { PAYMENT_METHODS } from '../sales/order-terms';
import { newAddressSchema, newOrderBody, orderSchema } from '../sales/orders';
import { partPaymentBody } from '../sales/payments';

const quantity = z.int().min(1).max(LIMITS.quantity);

// Strict, or a misspelt price would be taken for the list price.
const line = z.strictObject({
  _id: id.optional().describe("A product's. Left out, it is a custom line, which takes no stock"),
  quantity: quantity.default(1),
  price: price
    .optional()
    .describe("Of one unit, as the shop writes prices. Left out, the product's"),
  name: requiredText().optional().describe('Of a custom line'),
  taxRate: taxRate.nullish().describe("Of a custom line, in percent. Left out, the shop's rate"),
});
export type DeskLineFields = z.infer<typeof line>;

const handOver = z.enum(['collected', 'at_once']);

export const deskOrderFields = z.strictObject({
  customerId: id,
  lines: z.array(line).min(1).max(LIMITS.orderLines),
  discount: z
    .strictObject({ kind: z.enum(['percent', 'amount']), value: price })
    .optional()
    .describe('Off the items, in percent or in major units. It rules out a code'),
  reason: text().optional().describe('For staff alone. Needed if anything is taken off'),
  ...newOrderBody.pick({
    discountCode: true,
    shippingAddress: true,
    deliveryMethodId: true,
    slotStart: true,
    note: true,
  }).shape,
  handOver: handOver
    .optional()
    .describe('In place of a method. With neither, and with no address, it is collected'),
  shippingPrice: price.optional().describe("In place of the method's"),
  billingAddress: newAddressSchema.nullish(),
  language: orderSchema.shape.language.optional().describe("Left out, the customer's"),
});
export type DeskOrderFields = z.infer<typeof deskOrderFields>;

const quoteId = id.optional().describe('While that quote is valid, its prices hold');
const seen = text().optional().describe('From pricing it. If it would now differ: 409');

export const deskPricingBody = deskOrderFields.partial({ customerId: true }).extend({
  lines: z.array(line).max(LIMITS.orderLines),
  quoteId,
});
export type DeskPricingRequest = z.infer<typeof deskPricingBody>;

export const deskOrderBody = deskOrderFields.extend({
  quoteId,
  loaded: loaded.describe("The quote's revision, as it was loaded"),
  seen,
  payment: partPaymentBody.optional().describe('Money that staff take now: all, or a deposit'),
  paymentMethod: z
    .enum(PAYMENT_METHODS)
    .default('Counter')
    .describe('How whatever is left will be paid'),
  dueOn: day.optional().describe("For `Account`. Left out, by the shop's payment terms"),
});
export type NewDeskOrder = z.infer<typeof deskOrderBody>;

const pricedLineSchema = z.object({
  name: z.string(),
  options: optionsSchema,
  sku: z.string(),
  quantity: z.int(),
  listPrice: amount.nullable().describe('Null for a custom line'),
  price: amount.describe('Of one unit, as it is taxed for this order'),
  total: amount,
});

export const deskPricesSchema = orderSchema
  .pick({
    currency: true,
    language: true,
    itemsPrice: true,
    discountCode: true,
    discountPrice: true,
    shippingPrice: true,
    taxPrice: true,
    pricesIncludeTax: true,
    isTaxExempt: true,
    totalPrice: true,
  })
  .extend({
    lines: z.array(pricedLineSchema).describe('In the order in which they were sent'),
    method: offerSchema.pick({ _id: true, name: true, kind: true }).nullable(),
    listShippingPrice: amount,
    takenOff: amount.describe(
      'Lowered prices, waived shipping and the discount. A code is not counted',
    ),
  });
export type DeskPrices = z.infer<typeof deskPricesSchema>;

export const deskPricingSchema = deskPricesSchema.extend({
  lines: z.array(
    pricedLineSchema.extend({
      available: z.int().nullable().describe('Null if it is not counted'),
      backordered: z.int().describe("Of the product's units in this order, those that would wait"),
      problem: words.nullable(),
    }),
  ),
  offers: z
    .array(offerSchema.omit({ prices: true }).extend({ price: amount }))
    .describe('The methods that can take it, cheapest first'),
  discountLimit: amount.nullable().describe("The caller's. Null if they have none"),
  problems: z
    .object({ delivery: words, discount: words, reason: words })
    .partial()
    .describe('With those of the lines, what would refuse the order'),
  seen: z.string(),
});
export type DeskPricing = z.infer<typeof deskPricingSchema>;

export const termsBody = z.strictObject({
  dueOn: day.optional().describe("Left out, by the shop's payment terms"),
  loaded,
});
export type AccountTerms = z.infer<typeof termsBody>;
