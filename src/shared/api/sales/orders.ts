import { z } from 'zod';
import { isRequiredIn } from '../../addresses/address-fields';
import { countryCodeOf } from '../../addresses/country-names';
import { optionsSchema } from '../catalogue/products';
import { amount, day, id, loaded, moment, requiredText, text } from '../rules/fields';
import { LIMITS } from '../rules/limits';
import { flag, pageQuery, searchText, sortOrder } from '../rules/paging';
import { language, words } from '../rules/words';
import { discountCode } from './discounts';
import {
  CHANNELS,
  CHECKOUT_METHODS,
  DELIVERY_KINDS,
  FULFILMENT_STATUSES,
  ORDER_TABS,
  PAYMENT_METHODS,
  PAYMENT_STATUSES,
  TENDERS,
} from './order-terms';
import { refundSchema } from './refunds';
import { orderDeliverySchema, shipmentSchema } from './shipments';
import { trackingSchema } from './tracking';

export const addressSchema = z.object({
  fullName: requiredText(),
  company: text().optional(),
  address: requiredText(),
  address2: text().optional().describe('A second line, such as a flat or a floor'),
  city: requiredText(),
  postalCode: text(),
  country: requiredText().describe('An ISO code, or a name in any language of the shop'),
  region: text().optional(),
  phone: text().optional(),
});
export type Address = z.infer<typeof addressSchema>;

/** As it is sent. A `countryCode` in it is ignored: `country` alone says where it is. */
export const newAddressSchema = addressSchema
  .extend({ postalCode: text().default('').describe('Required where the post needs one') })
  .check(({ value: { postalCode, country }, issues }) => {
    if (postalCode || !isRequiredIn(countryCodeOf(country), 'postalCode')) return;
    issues.push({
      code: 'too_small',
      origin: 'string',
      minimum: 1,
      input: '',
      path: ['postalCode'],
    });
  });

const orderAddressSchema = addressSchema.extend({
  countryCode: z.string().nullable().describe('ISO 3166. Null if `country` is not recognised'),
});
export type OrderAddress = z.infer<typeof orderAddressSchema>;

const taxNumber = text().optional().describe("The buyer's, for the invoice");
export const newBillingAddressSchema = newAddressSchema.safeExtend({ taxNumber });
export type BillingAddress = z.infer<typeof newBillingAddressSchema>;

const orderBillingAddressSchema = orderAddressSchema.extend({ taxNumber });
export type OrderBillingAddress = z.infer<typeof orderBillingAddressSchema>;

const orderItemSchema = z.object({
  _id: id.describe("The product's"),
  lineId: id,
  name: z.string(),
  slug: z.string(),
  image: z.string(),
  sku: z.string(),
  options: optionsSchema,
  quantity: z.int(),
  refundedQuantity: z.int().describe('Of quantity, those refunded or being refunded'),
  returnedQuantity: z.int().describe('Of quantity, those that have come back'),
  cancelledQuantity: z.int().describe('Of quantity, those cancelled unpaid after a part had left'),
  shippedQuantity: z.int().describe('Of quantity, those that have left'),
  quantityToShip: z.int().describe('Those that have yet to leave'),
  missingQuantity: z.int().describe('Of quantityToShip, those that the shop does not have'),
  expectedOn: day.nullable().describe('When the missing ones are expected, if the shop has said'),
  weight: z.int().describe('Of one unit, in grams. Zero if it is not known'),
  price: amount,
  discount: amount.describe("The line's share of discountPrice"),
  taxRate: z.number().describe('In percent'),
  tax: amount.describe("The line's share of taxPrice"),
});
export type OrderItem = z.infer<typeof orderItemSchema>;

const paymentSchema = z.object({
  _id: id,
  paymentId: id.describe('Shared by the parts of one payment, and by those of its void'),
  method: z.enum(TENDERS),
  amount,
  tendered: amount.nullable().describe('The cash that was handed over, if staff said'),
  change: amount.nullable().describe('Tendered, less amount'),
  isVoided: z.boolean().describe('True for a voided payment, and for its void'),
  createdAt: moment,
});

export const orderSchema = z
  .object({
    _id: id,
    number: z.int().describe('Short enough to say aloud'),
    channel: z.enum(CHANNELS),
    language: language.describe('It was placed in this one, and so are its mail and paper'),
    user: z
      .object({ _id: id.nullable(), name: z.string(), email: z.string() })
      .describe('As when the order was placed; _id is null once the account is deleted'),
    customerId: id.nullable().describe('Null if nobody was named, as at the counter'),
    orderItems: z.array(orderItemSchema),
    shippingAddress: orderAddressSchema.nullable().describe('Null if the goods are collected'),
    billingAddress: orderBillingAddressSchema.nullable().describe('Null if it has none of its own'),
    delivery: orderDeliverySchema,
    note: z.string().describe("The shopper's. Empty if they left none"),
    shipments: z.array(shipmentSchema).describe('Oldest first'),
    tracking: trackingSchema.nullable().describe('That of the first shipment that has one'),
    paymentMethod: z.enum(PAYMENT_METHODS),
    currency: z.string(),
    itemsPrice: amount,
    discountCode: z.string().nullable(),
    discountPrice: amount.describe('Taken off itemsPrice'),
    shippingPrice: amount,
    shippingTaxes: z
      .array(z.object({ taxRate: z.number(), tax: amount }))
      .describe("Shipping's share of taxPrice at each rate. Empty if it has none"),
    taxPrice: amount,
    pricesIncludeTax: z
      .boolean()
      .describe('If so, taxPrice is a part of what items and shipping cost'),
    isTaxExempt: z.boolean().describe('Its customer was exempt from tax when it was placed'),
    totalPrice: amount,
    cancelledPrice: amount.describe(
      'Of totalPrice, what was cancelled unpaid after a part had left',
    ),
    cancelledTax: amount.describe('The tax in cancelledPrice'),
    returnedPrice: amount.describe('Of totalPrice, the value of the goods that have come back'),
    returnedTax: amount.describe('The tax in returnedPrice'),
    isShippingReturned: z.boolean().describe('Whether returnedPrice holds the shipping too'),
    balance: amount.describe('What is still owed to the shop. Below zero, the shop owes it'),
    dueOn: day.nullable().describe('Null unless it is on account, or has an invoice'),
    isInvoiced: z.boolean(),
    isChanged: z.boolean().describe('It has had an edit, a return or an exchange'),
    dueOnDelivery: amount.describe(
      'The balance, less the goods that follow later if it is paid to the driver. Zero on account',
    ),
    paymentStatus: z.enum(PAYMENT_STATUSES),
    fulfilmentStatus: z.enum(FULFILMENT_STATUSES),
    payments: z
      .array(paymentSchema)
      .describe('A split payment has an entry for each part. A void has negative amounts'),
    refunds: z.array(refundSchema),
    refundedPrice: amount.describe('The sum of the completed refunds'),
    cancellation: z
      .object({ createdAt: moment, isExpiry: z.boolean(), reason: z.string() })
      .nullable()
      .describe('Null unless the order is cancelled'),
    isCancelling: z.boolean().describe('It will be cancelled once PayPal confirms its refund'),
    isDisputed: z
      .boolean()
      .describe('PayPal has frozen or taken back its payment, so it is on hold'),
    isOnHold: z.boolean().describe('Staff have stopped it, so nothing of it leaves'),
    isWaitingForGoods: z.boolean().describe('Some of its goods are on backorder'),
    isTest: z.boolean().describe("Paid in PayPal's sandbox, with pretend money"),
    isPaid: z.boolean(),
    paidAt: moment.nullable(),
    isDelivered: z.boolean(),
    deliveredAt: moment.nullable(),
    isSample: z.boolean(),
    createdAt: moment,
  })
  .meta({ id: 'Order' });
export type Order = z.infer<typeof orderSchema>;

/** As staff's lists have it. Customers never see a note, or why an order is on hold. */
export const listedOrderSchema = orderSchema
  .extend({
    latestNote: z.string().optional().describe('Left out if the order has no note'),
    holdReason: z.string().optional().describe('Left out unless staff have put it on hold'),
  })
  .meta({ id: 'ListedOrder' });
export type ListedOrder = z.infer<typeof listedOrderSchema>;

export const orderAnswerSchema = z.object({ message: words, order: orderSchema });
export type OrderAnswer = z.infer<typeof orderAnswerSchema>;

const deadlineSchema = z.object({
  payBy: moment.describe('Opening PayPal or a pay link can put it off'),
  minutes: z.int().describe('How long such an order waits'),
});
export type Deadline = z.infer<typeof deadlineSchema>;

export const deadlineAnswerSchema = z.object({
  deadline: deadlineSchema.nullable().describe('Null if the order will not expire as things stand'),
});
export type DeadlineAnswer = z.infer<typeof deadlineAnswerSchema>;

export const stepAnswerSchema = orderAnswerSchema.extend({
  batchId: id.optional().describe('Set if a step was taken that can be undone'),
});
export type StepAnswer = z.infer<typeof stepAnswerSchema>;

export const refundAnswerSchema = stepAnswerSchema.extend({
  refund: refundSchema.nullable().describe('Null if an unpaid order was cancelled'),
});

export const newOrderBody = z.object({
  orderItems: z
    .array(
      z.object({
        _id: id,
        quantity: z.int().min(1).max(LIMITS.quantity),
        loaded,
        backordered: z
          .int()
          .min(0)
          .optional()
          .describe('How many the shopper was told would wait. If more would, 409'),
      }),
    )
    .min(1)
    .max(LIMITS.orderLines),
  shippingAddress: newAddressSchema.nullish().describe('A pickup needs none, and keeps none'),
  billingAddress: newBillingAddressSchema.nullish().describe('For the invoice, if it differs'),
  deliveryMethodId: id
    .optional()
    .describe('Left out, the cheapest shipping that serves the address'),
  slotStart: moment.optional().describe("Of one of the method's slots, if it has any"),
  note: text(LIMITS.customerNoteLength).optional().describe('Printed on the packing slip'),
  paymentMethod: z.enum(CHECKOUT_METHODS).default('PayPal'),
  discountCode: discountCode.optional(),
  totalPrice: amount
    .optional()
    .describe('What the shopper was shown. More than one minor unit off is refused'),
  isTotalExact: z.boolean().optional().describe('Then even one minor unit off is refused'),
  currency: text().optional().describe("That of totalPrice. Any but the shop's is refused"),
});
export type NewOrder = z.infer<typeof newOrderBody>;

export const shownTotalSchema = newOrderBody.pick({
  totalPrice: true,
  isTotalExact: true,
  currency: true,
});
export type ShownTotal = z.infer<typeof shownTotalSchema>;

export const attemptBody = z.object({
  key: requiredText().describe('The Idempotency-Key of an order that got no answer'),
});

export const attemptOutcomeSchema = z.object({
  order: orderSchema.nullable().describe('As it is now. Null if it was not placed'),
});
export type AttemptOutcome = z.infer<typeof attemptOutcomeSchema>;

export const orderFilterSchema = z.object({
  query: searchText.describe(
    "Words of an order's number, customer, e-mail, city, postal code, phone, products or tracking number. #1001 and ORD1001 are that number alone",
  ),
  tab: z.enum(ORDER_TABS).optional(),
  from: day.optional().describe("Placed on or after this day, in the shop's time zone"),
  to: day.optional().describe('Placed on or before this day'),
  channel: z.enum(CHANNELS).optional(),
  paymentMethod: z.enum(PAYMENT_METHODS).optional(),
  paymentStatus: z.enum(PAYMENT_STATUSES).optional(),
  deliveryKind: z.enum(DELIVERY_KINDS).optional().describe('Counter and kiosk orders are pickups'),
  deliveryMethodId: id.optional(),
  zoneId: id.optional(),
  customerId: id.optional(),
  slotDay: day.optional().describe("Its slot starts on this day, in the shop's time zone"),
  slotStart: moment.optional(),
  isPaid: flag,
  isDelivered: flag,
  isOverpaid: flag,
});
export type OrderFilter = z.infer<typeof orderFilterSchema>;

export const orderListQuery = pageQuery.extend({
  ...orderFilterSchema.shape,
  sort: z
    .enum(['createdAt', 'user', 'totalPrice', 'paidAt', 'deliveredAt', 'slot'])
    .default('createdAt'),
  order: sortOrder.default('desc'),
});
export type OrderListQuery = z.infer<typeof orderListQuery>;

/** Each array holds one entry. */
export const summarySchema = z.object({
  users: z.array(z.object({ numUsers: z.int() })),
  orders: z.array(
    z.object({
      numOrders: z.int(),
      totalSales: amount.describe('The total of paid orders, less refunds'),
    }),
  ),
  products: z.array(z.object({ numProducts: z.int().describe('Each variant counts') })),
});
export type Summary = z.infer<typeof summarySchema>;
