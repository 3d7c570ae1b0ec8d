import { z } from 'zod';
import { day } from '@shared/api/rules/fields';
import { msg } from '@shared/words/phrase';
import { id, moment, text } from '../rules/fields';
import { LIMITS } from '../rules/limits';
import { problem } from '../rules/problem';
import { words } from '../rules/words';

const stockReasonSchema = z.enum([
  'sale',
  'cancellation',
  'refund',
  'order_edit',
  'return',
  'receipt',
  'count',
  'correction',
  'settlement',
  'edit',
  'deletion',
  'import',
  'sample',
]);
export type StockReason = z.infer<typeof stockReasonSchema>;

const lastMoveId = id.nullable();

const orderName = z.object({ _id: id, number: z.int() });

const stockFigures = z.object({
  onHand: z.int().describe('In the building, packed or not'),
  held: z.int().describe('For orders that have not left'),
  countInStock: z.int().describe('Available: on hand less held, and never below zero'),
  backordered: z.int().describe('Of the held units, those that have yet to come in'),
});
export type StockFigures = z.infer<typeof stockFigures>;

export const figuresQuery = z.object({
  ids: z
    .string()
    .transform((ids) => ids.split(','))
    .pipe(z.array(id).max(LIMITS.pageSize))
    .describe('Of products, with commas between them'),
});
export const productFiguresSchema = stockFigures.extend({ _id: id });
export type ProductFigures = z.infer<typeof productFiguresSchema>;

const lastCountSchema = z.object({
  _id: id,
  found: z.int().describe('In all the places that were added up'),
  note: z.string(),
  authorName: z.string(),
  createdAt: moment,
  isRecent: z.boolean().describe('It may belong to the same stocktaking'),
});
export type LastCount = z.infer<typeof lastCountSchema>;

export const stockLevelSchema = stockFigures.extend({
  onShelf: z.int().describe('What a count should find: on hand, less what is packed'),
  unpacked: z.int().describe('Held for orders that are still open, and so on the shelf'),
  holders: z
    .array(orderName.extend({ quantity: z.int() }))
    .describe('The first orders that would go without, if held units were missing'),
  lastMoveId: lastMoveId.describe('Stands for this moment. Send it back with a count, unchanged'),
  lastCount: lastCountSchema.nullable(),
});
export type StockLevel = z.infer<typeof stockLevelSchema>;

const shortageKind = z.enum(['backorder', 'missing']);
export type ShortageKind = z.infer<typeof shortageKind>;

export const shortageQuery = z.object({ orderId: id.optional(), kind: shortageKind.optional() });

export const shortageSchema = z.object({
  order: orderName,
  product: z.object({
    _id: id,
    name: z.string(),

    isBackordered: z
      .boolean()
      .describe('Its units were sold ahead of their stock, and have not gone missing'),
    expectedOn: day.nullable(),
  }),
  missing: z.int().describe('Units that the order holds and that are not there'),
});
export type Shortage = z.infer<typeof shortageSchema>;

export const backorderSchema = z.object({
  _id: id,
  name: z.string(),
  owed: z.int(),
  expectedOn: day.nullable(),
  orderCount: z.int(),
  orders: z
    .array(orderName.extend({ quantity: z.int() }))
    .describe('The first that will be served'),
});
export type Backorder = z.infer<typeof backorderSchema>;

export const ledgerEntrySchema = z.object({
  _id: id,
  change: z.int(),
  balance: z.int().describe('Available after this change. Below zero while orders are short'),
  reason: stockReasonSchema,
  note: z.string(),
  order: orderName.nullable(),
  authorName: words,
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

const countLine = z
  .strictObject({
    _id: id,
    onShelf: units
      .optional()
      .describe('What was seen, with the units that are sold and not packed'),
    quantity: units.optional().describe('In place of onShelf: what was seen, without those units'),
    lastMoveId: lastMoveId.describe(
      "From the product's level when it was counted. What was sold, returned or received since still applies",
    ),
    lastCountId: id
      .nullish()
      .describe("Of the level's lastCount. If another has been saved since, the line is skipped"),
    addsToLastCount: z
      .boolean()
      .optional()
      .describe('These units lie in another place than those of lastCountId'),
  })
  .refine(({ onShelf, quantity }) => (onShelf === undefined) !== (quantity === undefined), {
    error: problem((field) => msg('{field} must have either onShelf or quantity', { field })),
  })
  .refine(({ addsToLastCount, lastCountId }) => !addsToLastCount || !!lastCountId, {
    path: ['lastCountId'],
    error: problem((field) => msg('{field} must name the count to add to', { field })),
  });
export type CountLine = z.infer<typeof countLine>;

export const countBody = z.strictObject({
  lines: z.array(countLine).min(1).max(LIMITS.stockLines),
  note,
});
export type Count = z.infer<typeof countBody>;

export const stockAnswerSchema = z.object({
  message: words,
  done: z.array(z.object({ _id: id, name: z.string(), change: z.int(), countInStock: z.int() })),
  skipped: z.array(
    z.object({
      id,
      message: words,
      lastCount: lastCountSchema.optional().describe('The count that was saved meanwhile'),
    }),
  ),
  shortages: z.array(shortageSchema).optional().describe('The orders that a count leaves short'),
  served: z
    .array(orderName)
    .optional()
    .describe('The orders that waited for a backorder, and now have all their goods'),
});
export type StockAnswer = z.infer<typeof stockAnswerSchema>;
export type PhrasedStockAnswer = z.input<typeof stockAnswerSchema>;
