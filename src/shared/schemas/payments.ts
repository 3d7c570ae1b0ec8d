import { z } from 'zod';
import { COUNTER_TENDERS } from '../order-terms';
import { amount, moment } from './fields';

const counterTender = z.enum(COUNTER_TENDERS);

// Strict, or a misspelt method would be taken for cash.
export const counterPaymentBody = z.strictObject({
  method: counterTender.default('cash').describe('How the whole total was paid'),
  parts: z
    .array(z.object({ method: counterTender, amount: amount.positive() }))
    .min(1)
    .max(COUNTER_TENDERS.length)
    .optional()
    .describe('Replaces method. The amounts must add up to the total exactly'),
  tendered: amount
    .min(0)
    .optional()
    .describe('The cash that was handed over. What is not due goes back as change'),
});
export type CounterPayment = z.infer<typeof counterPaymentBody>;

export const paypalKeySchema = z.object({
  clientId: z.string().nullable().describe('Null if the shop does not take PayPal'),
});
export type PayPalKey = z.infer<typeof paypalKeySchema>;

export const paypalOrderSchema = z.object({
  id: z
    .string()
    .regex(/^[A-Z0-9]{1,36}$/, { error: 'is not the id of a PayPal order' })
    .describe("PayPal's id for the order"),
});
export type PayPalOrderId = z.infer<typeof paypalOrderSchema>;

export const payLinkSchema = z.object({
  token: z.string().describe('A bearer token that can see and pay this one order'),
  url: z.string().nullable().describe('The link for a phone. Null if phones cannot reach the shop'),
  expiresAt: moment,
});
export type PayLink = z.infer<typeof payLinkSchema>;
