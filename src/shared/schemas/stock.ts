import { z } from 'zod';
import { LIMITS } from '../limits';
import { id, moment, text } from './fields';

const stockReasonSchema = z.enum([
  'sale',
  'cancellation',
  'refund',
  'receipt',
  'count',
  'correction',
  'edit',
  'deletion',
  'import',
  'sample',
]);
export type StockReason = z.infer<typeof stockReasonSchema>;

const lastMoveId = id.nullable();

export const stockLevelSchema = z.object({
  countInStock: z.int(),
  lastMoveId: lastMoveId.describe("The ledger's latest row. Send it back with a count"),
  unpacked: z.int().describe('Sold to orders that are still open, and so maybe on the shelf'),
});
export type StockLevel = z.infer<typeof stockLevelSchema>;

export const ledgerEntrySchema = z.object({
  _id: id,
  change: z.int(),
  balance: z.int().describe('The stock after this change'),
  reason: stockReasonSchema,
  note: z.string(),
  order: z.object({ _id: id, number: z.int() }).nullable(),
  authorName: z.string(),
  createdAt: moment,
});
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

const note = text().default('').describe("Shown in each product's ledger");
const units = z.int().min(0).max(LIMITS.stock);

export const receiptBody = z.strictObject({
  lines: z
    .array(z.strictObject({ _id: id, quantity: units.min(1) }))
    .min(1)
    .max(LIMITS.stockLines),
  note,
});
export type Receipt = z.infer<typeof receiptBody>;

const countLine = z.strictObject({
  _id: id,
  quantity: units.describe('What was found'),
  lastMoveId: lastMoveId.describe(
    "From the product's level when it was counted. What was sold, returned or received since still applies",
  ),
});

export const countBody = z.strictObject({
  lines: z.array(countLine).min(1).max(LIMITS.stockLines),
  note,
});
export type Count = z.infer<typeof countBody>;

export const stockAnswerSchema = z.object({
  message: z.string(),
  done: z.array(z.object({ _id: id, name: z.string(), change: z.int(), countInStock: z.int() })),
  skipped: z.array(z.object({ id, message: z.string() })),
});
export type StockAnswer = z.infer<typeof stockAnswerSchema>;
