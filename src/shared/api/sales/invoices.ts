import { z } from 'zod';
import { amount, day, id } from '@shared/api/rules/fields';

export const INVOICE_KINDS = ['invoice', 'credit_note'] as const;
export type InvoiceKind = (typeof INVOICE_KINDS)[number];

export const invoiceSchema = z
  .object({
    _id: id,
    kind: z.enum(INVOICE_KINDS),
    number: z.int().describe('Invoices and credit notes share one series, which has no gaps'),
    label: z.string().describe('The number as it is printed, with its prefix'),
    orderId: id,
    orderNumber: z.int(),
    buyerName: z.string(),
    issuedOn: day,
    dueOn: day.nullable().describe('Null for a credit note'),
    currency: z.string(),
    netPrice: amount,
    taxPrice: amount,
    totalPrice: amount.describe('Below zero for a credit note, as its net and tax are'),
    openPrice: amount.describe(
      "What is still to pay. Money settles an order's oldest invoice first",
    ),
    isOverdue: z.boolean(),
  })
  .meta({ id: 'Invoice' });
export type Invoice = z.infer<typeof invoiceSchema>;
