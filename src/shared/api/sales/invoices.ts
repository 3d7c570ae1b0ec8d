import { z } from 'zod';
import { amount, day, id, moment, seen, text } from '@shared/api/rules/fields';
import { LIMITS } from '@shared/api/rules/limits';
import { pageQuery, searchText } from '@shared/api/rules/paging';
import { selectionBodyOf } from '@shared/api/rules/selection';
import { words } from '@shared/api/rules/words';
import {
  addressSchema,
  newBillingAddressSchema,
  orderAnswerSchema,
  orderFilterSchema,
} from './orders';

const INVOICE_KINDS = ['invoice', 'credit_note'] as const;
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
    dueOn: day
      .nullable()
      .describe(
        'Null for a credit note. It is later than printed if the order was given more time',
      ),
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

const SELLER_DETAILS = ['address', 'taxNumber'] as const;
export type SellerDetail = (typeof SELLER_DETAILS)[number];

const missing = z
  .array(z.enum(SELLER_DETAILS))
  .describe("What the shop's settings lack. An invoice is issued without it all the same");

export const invoicePreviewSchema = z.object({
  buyerLines: z.array(z.string()).describe('As they would be printed'),
  billingAddress: addressSchema.nullable().describe('Null if no address of the buyer is known'),
  taxNumber: z.string().describe("The buyer's"),
  totalPrice: amount,
  openPrice: amount,
  dueOn: day.nullable().describe('Null if nothing is left to pay'),
  replaces: z.array(z.string()).describe('The printed numbers of the invoices that it has already'),
  missing,
  seen: z.string(),
});
export type InvoicePreview = z.infer<typeof invoicePreviewSchema>;

// Strict, or an invoice would be issued for a caller who sent `dryRun`.
export const invoiceBody = z.strictObject({
  billingAddress: newBillingAddressSchema.optional().describe("It becomes the order's too"),
  taxNumber: text()
    .optional()
    .describe("The buyer's. Left out, that of the billing address or their record"),
  replace: z
    .boolean()
    .optional()
    .describe("Reverses the order's documents with a credit note, and bills it afresh"),
  seen: text().optional().describe('From the preview. If the order has changed since: 409'),
});
export type InvoiceRequest = z.infer<typeof invoiceBody>;

export const invoiceAnswerSchema = z.object({ ...invoiceSchema.shape, ...orderAnswerSchema.shape });

export const bulkInvoiceBody = z.strictObject({
  ...selectionBodyOf(orderFilterSchema, LIMITS.bulkOrders).shape,
  dryRun: z.boolean().default(false).describe('Answers what would happen, and changes nothing'),
  seen: seen.optional(),
});
export type BulkInvoiceRequest = z.infer<typeof bulkInvoiceBody>;

export const bulkInvoiceAnswerSchema = z.object({
  message: words,
  done: z.array(id).describe("The orders' ids"),
  skipped: z.array(z.object({ id, message: words })),
  invoiceIds: z.array(id).describe('Empty for a dry run'),
  totalPrice: amount.describe('Of the invoices together'),
  missing,
  withoutAddress: z
    .array(z.int())
    .describe('In a dry run, the numbers of orders whose buyer has no address'),
  seen: seen.optional(),
});
export type BulkInvoiceAnswer = z.infer<typeof bulkInvoiceAnswerSchema>;

export const invoiceFilterSchema = z.object({
  query: searchText.describe("Words of its number, its order's number, or the buyer's address"),
  status: z.enum(['unpaid', 'overdue']).optional().describe('What is overdue is unpaid too'),
  from: day.optional().describe('Issued on or after this day'),
  to: day.optional().describe('Issued on or before this day'),
});
export type InvoiceFilter = z.infer<typeof invoiceFilterSchema>;

export const invoiceListQuery = pageQuery.extend(invoiceFilterSchema.shape);
export type InvoiceListQuery = z.infer<typeof invoiceListQuery>;

export const uninvoicedOrderSchema = invoiceSchema
  .pick({ orderId: true, orderNumber: true, buyerName: true, currency: true, isOverdue: true })
  .extend({ dueOn: day, openPrice: amount });
export type UninvoicedOrder = z.infer<typeof uninvoicedOrderSchema>;

const openSums = z
  .object({ count: z.int(), openPrice: amount })
  .describe('With the orders on account that have no invoice');

export const invoiceSumsSchema = z.object({
  all: z.object({ count: z.int(), totalPrice: amount, taxPrice: amount }),
  unpaid: openSums,
  overdue: openSums,
  missing,
  gaps: z
    .array(z.object({ first: z.int(), last: z.int(), restoredAt: moment }))
    .describe('Numbers that a restore lost, or skipped because they may have been used'),
});
export type InvoiceSums = z.infer<typeof invoiceSumsSchema>;

export const invoiceFilesBody = z.strictObject({
  ids: z.array(id).min(1).max(LIMITS.invoiceFiles),
});
