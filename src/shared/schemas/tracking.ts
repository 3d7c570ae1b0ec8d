import { z } from 'zod';
import { LIMITS } from '../limits';
import { requiredText, text } from './fields';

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
