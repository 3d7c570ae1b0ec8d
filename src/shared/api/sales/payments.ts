import { z } from 'zod';
import { msg } from '@shared/words/phrase';
import { amount, id, idParams, loaded, moment, price, text } from '../rules/fields';
import { problem } from '../rules/problem';
import { words } from '../rules/words';
import { COUNTER_TENDERS } from './order-terms';

const MOST_PARTS = 20;

const counterTender = z.enum(COUNTER_TENDERS);

// Strict, or a misspelt method would be taken for cash.
export const counterPaymentBody = z.strictObject({
  method: counterTender.default('cash').describe('How it was paid'),
  parts: z
    .array(z.object({ method: counterTender, amount: amount.positive() }))
    .min(1)
    .max(MOST_PARTS)
    .optional()
    .describe('Replaces method. The amounts must add up exactly'),
  tendered: amount
    .min(0)
    .optional()
    .describe('The cash that was handed over. What is not due goes back as change'),
});
export type CounterPayment = z.infer<typeof counterPaymentBody>;

export const partPaymentBody = counterPaymentBody.extend({
  amount: amount
    .positive()
    .optional()
    .describe('Left out, the balance. Less is a deposit, and more is refused'),
});
export type PartPayment = z.infer<typeof partPaymentBody>;

export const paypalKeySchema = z.object({
  clientId: z.string().nullable().describe('Null if the shop does not take PayPal'),
});
export type PayPalKey = z.infer<typeof paypalKeySchema>;

export const paypalOrderSchema = z.object({
  id: z
    .string()
    .regex(/^[A-Z0-9]{1,36}$/, {
      error: problem((field) => msg('{field} is not the id of a PayPal order', { field })),
    })
    .describe("PayPal's id for the order"),
});
export type PayPalOrderId = z.infer<typeof paypalOrderSchema>;

export const payLinkSchema = z.object({
  token: z.string().describe('A bearer token that can see and pay this one order'),
  url: z.string().nullable().describe('The link for a phone. Null if phones cannot reach the shop'),
  expiresAt: moment,
});
export type PayLink = z.infer<typeof payLinkSchema>;

export const orderLinkBody = z.object({
  send: z.boolean().optional().describe("Mails a link to the order's e-mail address"),
});
export type OrderLinkRequest = z.infer<typeof orderLinkBody>;

export const orderLinkSchema = payLinkSchema.pick({ url: true }).extend({
  token: z.string().describe('A bearer token that can do to this one order what its customer can'),
  sentTo: z.string().nullable().describe('Null unless it is being mailed'),
});
export type OrderLink = z.infer<typeof orderLinkSchema>;

export const paypalCaseSchema = z
  .object({
    _id: z.string(),
    kind: z.enum(['payment', 'refund', 'dispute']),
    order: z.object({ _id: id, number: z.int() }),
    amount: amount.describe('For a dispute, what is left of the payment after refunds'),
    transactionId: z.string().nullable().describe("PayPal's, if it has given one"),
    reason: z.string().describe('Such as ECHECK'),
    explanation: words,
    advice: words,
    needsStaff: z.boolean().describe('False if waiting is likely to settle it'),
  })
  .meta({ id: 'PayPalCase' });
/** Money of an order that is unsettled at PayPal. */
export type PayPalCase = z.infer<typeof paypalCaseSchema>;

export const paypalStatusSchema = z.object({
  problem: z
    .object({ message: words, mayPass: z.boolean().describe('True for an outage') })
    .nullable()
    .describe('Why the account takes no payments'),
  cases: z.array(paypalCaseSchema).describe('The oldest 100 of each kind'),
});
export type PayPalStatus = z.infer<typeof paypalStatusSchema>;

export const protectionSchema = z.object({
  trackingNumbers: z.array(z.string()).describe('Those that PayPal has taken'),
  warnings: z.array(words).describe('Each says what PayPal lacks, and what to do'),
});
export type Protection = z.infer<typeof protectionSchema>;

export const caseParams = idParams.extend({ caseId: id });

export const settlementBody = z.strictObject({
  moneyIsWith: z.enum(['shop', 'customer']).describe('As the PayPal account shows it'),
  transactionId: text()
    .toUpperCase()
    .regex(/^[A-Z0-9]{1,36}$/, {
      error: problem((field) => msg("{field} is not one of PayPal's transaction IDs", { field })),
    })
    .optional()
    .describe('Needed for a payment that arrived, unless the case has one'),
  amountBack: price.positive().optional().describe('Of a disputed payment. Left out, all of it'),
  note: text().default(''),
  loaded,
});
export type Settlement = z.infer<typeof settlementBody>;
