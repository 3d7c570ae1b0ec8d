import { z } from 'zod';
import { toMinor } from '@shared/money/money';
import type { OrderRow } from '@server/sales/orders/tables';

// Only what the shop reads. Statuses stay plain strings, because PayPal adds new ones.

const money = z.object({ currency_code: z.string(), value: z.string() });
export type Money = z.infer<typeof money>;

export const captureAnswer = z.object({
  id: z.string(),
  status: z.string(),
  status_details: z.object({ reason: z.string().optional() }).optional(),
  amount: money,
  custom_id: z.string().optional(),
  seller_receivable_breakdown: z.object({ paypal_fee: money.optional() }).optional(),
});
export type Capture = z.infer<typeof captureAnswer>;

export const refundAnswer = z.object({
  id: z.string(),
  status: z.string(),
  seller_payable_breakdown: z.object({ paypal_fee: money.optional() }).optional(),
});
export type PayPalRefund = z.infer<typeof refundAnswer>;

const listedRefund = refundAnswer.extend({ amount: money.optional() });
export type ListedRefund = z.infer<typeof listedRefund>;

const tracker = z.object({ id: z.string(), status: z.string().optional() });
export type PayPalTracker = z.infer<typeof tracker>;

const shipping = z.object({
  address: z.object({ country_code: z.string(), postal_code: z.string().optional() }).optional(),
  trackers: z.array(tracker).optional(),
});

const purchaseUnit = z.object({
  // No payment may fail to be read for the sake of its parcels.
  shipping: shipping.optional().catch(undefined),
  amount: money.optional(),
  custom_id: z.string().optional(),
  invoice_id: z.string().optional(),
  payments: z
    .object({
      captures: z.array(captureAnswer).optional(),
      refunds: z.array(listedRefund).optional(),
    })
    .optional(),
});

export const orderAnswer = z.object({ purchase_units: z.array(purchaseUnit) });
export type PayPalOrder = z.infer<typeof orderAnswer>;

/** The money has its own status: a PayPal order that is `COMPLETED` proves nothing. */
export function captureOf({ purchase_units: [unit] }: PayPalOrder): Capture | undefined {
  const captures = unit?.payments?.captures ?? [];
  const capture = captures.find((one) => !hasFailed(one)) ?? captures.at(-1);
  return capture && { ...capture, custom_id: capture.custom_id ?? unit?.custom_id };
}

export const refundsOf = ({ purchase_units: [unit] }: PayPalOrder): ListedRefund[] =>
  unit?.payments?.refunds ?? [];

/** The shop has none of this money, and never will. */
export const hasFailed = ({ status }: Capture): boolean =>
  ['DECLINED', 'FAILED', 'REFUNDED'].includes(status);

/** Whether a purchase or a capture is for this order and for exactly what it owes. */
export function isFor(order: OrderRow, part?: { amount?: Money; custom_id?: string }): boolean {
  return part?.custom_id === order.id && minorOf(part.amount, order.currency) === order.balance;
}

export function feeOf(capture: Capture, currency: string): number {
  return minorOf(capture.seller_receivable_breakdown?.paypal_fee, currency) ?? 0;
}

export function feeBackOf(refund: PayPalRefund, currency: string): number {
  return minorOf(refund.seller_payable_breakdown?.paypal_fee, currency) ?? 0;
}

export function minorOf(amount: Money | undefined, currency: string): number | null {
  const isReadable = amount?.currency_code === currency && /^\d+(\.\d\d?)?$/.test(amount.value);
  return isReadable ? toMinor(Number(amount.value), currency) : null;
}
