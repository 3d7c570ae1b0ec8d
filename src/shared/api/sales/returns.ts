import { z } from 'zod';
import {
  amount,
  day,
  id,
  idParams,
  moment,
  requiredText,
  seen,
  text,
} from '@shared/api/rules/fields';
import { LIMITS } from '@shared/api/rules/limits';
import { words } from '@shared/api/rules/words';
import { partPaymentBody } from './payments';
import { refundBody } from './refunds';
import { REQUEST_STATUSES, RETURN_REASONS } from './return-terms';

const quantity = z.int().min(1).max(LIMITS.quantity);
const reason = z.enum(RETURN_REASONS);

// Strict, or a misspelt exchange would be recorded as a plain return.
export const returnBody = z.strictObject({
  lines: z
    .array(
      z.strictObject({
        lineId: id,
        quantity: z.int().min(1).max(LIMITS.stock),
        restock: z.boolean().default(false).describe('Whether the units can be sold again'),
        reason: reason.optional(),
        note: text().default('').describe('For staff alone'),
      }),
    )
    .min(1)
    .max(LIMITS.orderLines)
    .describe('What has come back. A line may be named twice, if only some units are restocked'),
  exchange: z
    .array(z.object({ _id: id, quantity }))
    .max(LIMITS.orderLines)
    .default([])
    .describe('The products that the customer gets in its place'),
  shipping: z.boolean().default(false).describe('Whether the shipping price is given back too'),
  handOver: z
    .boolean()
    .optional()
    .describe('The new goods leave now. Left out, they do for a counter or kiosk order'),
  payment: partPaymentBody.optional().describe('Takes what the order then owes'),
  payBack: z
    .strictObject({ method: refundBody.shape.method })
    .optional()
    .describe('Pays back what the shop then owes'),
  dryRun: z.boolean().default(false).describe('Answers the amounts, and changes nothing'),
  seen: seen
    .optional()
    .describe('From a dry run. If the outcome would differ: 409 `edit_conflict`'),
});
export type NewReturn = z.infer<typeof returnBody>;

export const returnQuoteSchema = z.object({
  returnedPrice: amount.describe('What was paid for the goods that come back, with tax'),
  shippingPrice: amount.describe('The shipping that is given back, with tax'),
  exchange: z.array(
    z.object({
      _id: id,
      quantity: z.int(),
      totalPrice: amount.describe('With tax'),
      keepsPrice: z.boolean().describe('It costs what was paid for the units that it replaces'),
    }),
  ),
  difference: amount.describe('What the balance rises by'),
  balance: amount.describe('What the order then owes. Below zero, the shop owes it'),
  payBackObstacle: words
    .nullable()
    .describe("Set if paying back is over the caller's refund limit"),
  seen,
});
export type ReturnQuote = z.infer<typeof returnQuoteSchema>;

const returnSchema = z
  .object({
    _id: id,
    lines: z.array(
      z.object({
        lineId: id,
        quantity: z.int(),
        amount: amount.describe('With tax'),
        restock: z.boolean(),
        reason: reason.nullable(),
        note: z.string().describe('Empty for customers'),
      }),
    ),
    shippingPrice: amount.describe('The shipping that was given back, with tax'),
    newLineIds: z.array(id).describe("The order's lines that were given in exchange"),
    exchangePrice: amount.describe('What those cost, with tax'),
    isHandedOver: z.boolean(),
    createdAt: moment,
  })
  .meta({ id: 'Return' });
export type Return = z.infer<typeof returnSchema>;

const unitsOfLine = z.object({ lineId: id, quantity: z.int().min(1).max(LIMITS.stock) });

export const returnRequestBody = z.object({
  lines: z.array(unitsOfLine).min(1).max(LIMITS.orderLines),
  reason,
  note: text(LIMITS.customerNoteLength).default(''),
});
export type NewReturnRequest = z.infer<typeof returnRequestBody>;

export const requestParams = idParams.extend({ requestId: id });

export const acceptanceBody = z.object({
  instructions: text(LIMITS.noteLength).default('').describe('How to send the goods back'),
});

export const refusalBody = z.object({ reason: requiredText(LIMITS.noteLength) });

const returnRequestSchema = z
  .object({
    _id: id,
    status: z.enum(REQUEST_STATUSES),
    lines: z.array(unitsOfLine),
    reason,
    note: z.string().describe("The customer's"),
    answer: z.string().describe("The shop's instructions, or why it declined"),
    createdAt: moment,
  })
  .meta({ id: 'ReturnRequest' });
export type ReturnRequest = z.infer<typeof returnRequestSchema>;

export const requestAnswerSchema = z.object({ message: words, request: returnRequestSchema });
export type RequestAnswer = z.infer<typeof requestAnswerSchema>;

export const openRequestsSchema = z.array(
  z.object({ _id: id, order: z.object({ _id: id, number: z.int() }), createdAt: moment }),
);
export type OpenRequests = z.infer<typeof openRequestsSchema>;

export const orderReturnsSchema = z.object({
  returns: z.array(returnSchema).describe('Oldest first'),
  requests: z.array(returnRequestSchema).describe('Oldest first'),
  requestable: z
    .array(z.object({ lineId: id, quantity: z.int(), until: day }))
    .describe('What the customer can ask to return now, and the last day for that'),
});
export type OrderReturns = z.infer<typeof orderReturnsSchema>;
export type Requestable = OrderReturns['requestable'][number];
