import { z } from 'zod';
import { msg } from '@shared/words/phrase';
import { id, loaded, requiredText, seen, text } from '../rules/fields';
import { LIMITS } from '../rules/limits';
import { flag } from '../rules/paging';
import { problem } from '../rules/problem';
import { words } from '../rules/words';
import { holdsTwoNumbers } from './carriers';

export const trackingSchema = z.object({
  number: z.string(),
  carrier: z.string().describe('Empty if none was named and the number does not show it'),
  url: z.string().nullable().describe('An http or https address. Null for an unknown carrier'),
});
export type Tracking = z.infer<typeof trackingSchema>;

export const webAddress = text(LIMITS.urlLength).pipe(
  z.url({
    protocol: /^https?$/,
    normalize: true,
    error: problem((field) => msg('{field} must be an http or https address', { field })),
  }),
);

export const trackingBody = z.object({
  number: requiredText(LIMITS.trackingLength)
    .regex(/^(?=.*\d)[A-Z\d][A-Z\d\s./-]*$/i, {
      error: problem((field) =>
        msg('{field} must be a tracking number: digits, with or without letters', { field }),
      ),
    })
    .refine((number) => !holdsTwoNumbers(number), {
      error: problem((field) => msg('{field} must be one tracking number, not two', { field })),
    }),
  carrier: text(LIMITS.trackingLength).optional(),
  url: webAddress.optional().describe('Left out, it follows from the carrier or the number'),
});
export type TrackingInput = z.infer<typeof trackingBody>;

export const trackingEdit = trackingBody.extend({ loaded });
export type TrackingEdit = z.infer<typeof trackingEdit>;

export const trackingFileBody = z.object({ file: z.file() });
export const trackingImportBody = trackingFileBody.extend({ seen: seen.optional() });

const column = z.coerce.number().int().max(LIMITS.importColumns);
const neededColumn = column.min(1).optional().describe('From 1. Left out, found by its name');
const otherColumn = column.min(0).optional().describe('The same, or 0 for none');

const chosenColumns = z.object({
  orderColumn: neededColumn,
  numberColumn: neededColumn,
  carrierColumn: otherColumn,
  urlColumn: otherColumn,
  voidedColumn: otherColumn,
});
export type ChosenColumns = z.infer<typeof chosenColumns>;

export const trackingColumnsSchema = z.object({
  columns: z.array(z.object({ name: words, example: z.string() })),
  found: chosenColumns.describe('Those that are not in doubt'),
  questions: z.array(words).describe('Until these are answered, the file is refused'),
});
export type TrackingColumns = z.infer<typeof trackingColumnsSchema>;

export const trackingImportQuery = z.strictObject({
  ...chosenColumns.shape,
  dryRun: flag.describe('Answers what would happen, and changes nothing'),
  markShipped: flag.describe(
    'Also ships what the shop has of those orders whose labels have not left',
  ),
  keepEarlier: flag.describe(
    'Adds to the labels that wait on an order, in place of replacing them',
  ),
  carrier: trackingBody.shape.carrier.describe('For the rows that name none'),
});
export type TrackingImportOptions = z.infer<typeof trackingImportQuery>;

export const trackingLineSchema = z.object({
  line: z
    .int()
    .describe('Where the row starts in the file. A row with two numbers is listed twice'),
  orderNumber: z.int().nullable(),
  recipient: z.string().describe('Empty for a line that is skipped'),
  tracking: trackingSchema.nullable(),
  outcome: z.enum(['added', 'replaced', 'removed', 'unchanged', 'skipped']),
  ships: z.boolean().describe('Whether this import marks the parcel shipped'),
  isUnpaid: z.boolean(),
  note: words.describe('Why it is skipped, or what it replaces'),
});
export type TrackingLine = z.infer<typeof trackingLineSchema>;

export const trackingReportSchema = z.object({
  message: words,
  lines: z.array(trackingLineSchema),
  warnings: z.array(words),
  batchId: id.nullable().describe('Undoes the marking as shipped, if there was any'),
  seen: seen.optional(),
});
export type TrackingReport = z.infer<typeof trackingReportSchema>;
