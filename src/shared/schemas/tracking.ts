import { z } from 'zod';
import { LIMITS } from '../limits';
import { id, requiredText, text } from './fields';
import { flag } from './paging';

export const trackingSchema = z.object({
  number: z.string(),
  carrier: z.string().describe('Empty if none was named and the number does not show it'),
  url: z.string().nullable().describe('An http or https address. Null for an unknown carrier'),
});
export type Tracking = z.infer<typeof trackingSchema>;

export const webAddress = text(LIMITS.urlLength).pipe(
  z.url({ protocol: /^https?$/, normalize: true, error: 'must be an http or https address' }),
);

export const trackingBody = z.object({
  number: requiredText(LIMITS.trackingLength).regex(/^(?=.*\d)[A-Z\d][A-Z\d\s./-]*$/i, {
    error: 'must be a tracking number: digits, with or without letters',
  }),
  carrier: text(LIMITS.trackingLength).optional(),
  url: webAddress.optional().describe('Left out, it follows from the carrier or the number'),
});
export type TrackingInput = z.infer<typeof trackingBody>;

export const trackingImportBody = z.object({ file: z.file() });

export const trackingImportQuery = z.strictObject({
  dryRun: flag.describe('Answers what would happen, and changes nothing'),
  markShipped: flag.describe('Also marks shipped those orders that are still in the shop'),
  carrier: trackingBody.shape.carrier.describe('For the rows that name none'),
});
export type TrackingImportOptions = z.infer<typeof trackingImportQuery>;

const trackingLineSchema = z.object({
  line: z.int().describe('Where the row starts in the file'),
  orderNumber: z.int().nullable(),
  tracking: trackingSchema.nullable(),
  outcome: z.enum(['added', 'replaced', 'unchanged', 'skipped']),
  ships: z.boolean().describe('Whether this import marks the order shipped'),
  isUnpaid: z.boolean(),
  note: z.string().describe('Why it is skipped, or what it replaces'),
});
export type TrackingLine = z.infer<typeof trackingLineSchema>;

export const trackingReportSchema = z.object({
  message: z.string(),
  lines: z.array(trackingLineSchema),
  warnings: z.array(z.string()),
  batchId: id.nullable().describe('Undoes the marking as shipped, if there was any'),
});
export type TrackingReport = z.infer<typeof trackingReportSchema>;
