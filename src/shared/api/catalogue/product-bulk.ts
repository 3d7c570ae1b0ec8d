import { z } from 'zod';
import { day } from '@shared/api/rules/fields';
import { asList, msg } from '@shared/words/phrase';
import { amount, id, price, seen, taxRate, text } from '../rules/fields';
import { LIMITS } from '../rules/limits';
import { problem } from '../rules/problem';
import { selectionBodyOf } from '../rules/selection';
import { words } from '../rules/words';
import { productFilterSchema, productSchema } from './products';

export const productSelectionBody = selectionBodyOf(productFilterSchema, LIMITS.bulkProducts);

const productChangeSchema = z.discriminatedUnion(
  'action',
  [
    z.object({ action: z.literal('setPrice'), price }),
    z.object({
      action: z.literal('addAmount'),
      amount: amount.min(-LIMITS.price).max(LIMITS.price).describe('Below zero to lower prices'),
    }),
    z.object({
      action: z.literal('addPercent'),
      percent: z.number().min(-100).max(LIMITS.priceRise).multipleOf(0.0001),
    }),
    z.object({ action: z.literal('setCategory'), category: text() }),
    z.object({ action: z.literal('setTaxRate'), taxRate: taxRate.nullable() }),
    z.object({ action: z.literal('setWeight'), weight: productSchema.shape.weight }),
    z.object({
      action: z.literal('setBackorders'),
      allowsBackorder: z.boolean(),
      expectedOn: day.nullish().describe('Left out, each keeps its own'),
    }),
    z.object({ action: z.enum(['publish', 'unpublish', 'delete']) }),
  ],
  {
    error: problem((field) =>
      msg('{field} must be one of {choices}', {
        field,
        choices: asList(
          [
            'setPrice',
            'addAmount',
            'addPercent',
            'setCategory',
            'setTaxRate',
            'setWeight',
            'setBackorders',
            'publish',
            'unpublish',
            'delete',
          ],
          'plain',
        ),
      }),
    ),
  },
);
export type ProductChange = z.infer<typeof productChangeSchema>;

// Strict, or a misspelt dryRun would run for real.
export const productBulkBody = z.strictObject({
  ...productSelectionBody.shape,
  change: productChangeSchema,
  dryRun: z.boolean().default(false).describe('Answers what would happen, and changes nothing'),
  seen: seen.optional(),
});
export type ProductBulkRequest = z.infer<typeof productBulkBody>;

const undoRequest = z.object({ change: productChangeSchema, ids: z.array(id), seen });
export type UndoRequest = z.infer<typeof undoRequest>;

export const productBulkAnswerSchema = z.object({
  message: words,
  done: z.array(id),
  skipped: z.array(z.object({ id, message: words })),
  examples: z
    .array(z.object({ id, name: z.string(), before: words, after: words }))
    .describe('The first of done, in words'),
  otherVariants: z.int().describe('For setCategory, the unselected variants that move as well'),
  unitsWrittenOff: z.int().describe('For delete, the stock that goes'),
  undo: z
    .array(undoRequest)
    .optional()
    .describe('For setWeight and setBackorders, the requests that take the change back'),
  seen: seen.optional(),
});
export type ProductBulkAnswer = z.infer<typeof productBulkAnswerSchema>;
export type PhrasedProductBulkAnswer = z.input<typeof productBulkAnswerSchema>;
