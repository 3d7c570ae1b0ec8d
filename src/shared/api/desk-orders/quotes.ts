import { z } from 'zod';
import { day, id, loaded, moment } from '../rules/fields';
import { LIMITS } from '../rules/limits';
import { pageQuery, searchText } from '../rules/paging';
import { addressSchema } from '../sales/orders';
import { deskOrderBody, deskOrderFields, deskPricesSchema } from './desk-orders';

export const QUOTE_STATUSES = ['open', 'expired', 'ordered'] as const;
export type QuoteStatus = (typeof QUOTE_STATUSES)[number];

export const quoteBody = deskOrderFields.omit({ discountCode: true, slotStart: true }).extend({
  validUntil: day.optional().describe(`Its last day. Left out, ${LIMITS.quoteDays} days from now`),
  seen: deskOrderBody.shape.seen,
  loaded: loaded.describe('For a change: its revision, as it was loaded'),
});
export type QuoteRequest = z.infer<typeof quoteBody>;

export const quoteSchema = z
  .object({
    _id: id,
    number: z.int().describe('Quotes are counted apart from orders'),
    status: z.enum(QUOTE_STATUSES),
    validUntil: day,
    customer: z.object({ _id: id, name: z.string(), company: z.string() }),
    fields: deskOrderFields
      .omit({ customerId: true })
      .extend({ shippingAddress: addressSchema.nullish(), billingAddress: addressSchema.nullish() })
      .describe('As they were sent'),
    prices: deskPricesSchema.describe('As they were when it was last saved'),
    order: z.object({ _id: id, number: z.int() }).nullable(),
    revision: z.int().describe('It rises with each change'),
    authorName: z.string().describe('Who last saved it'),
    createdAt: moment,
  })
  .meta({ id: 'Quote' });
export type SavedQuote = z.infer<typeof quoteSchema>;

export const quoteListQuery = pageQuery.extend({
  query: searchText.describe('Its number, or words that find its customer'),
  status: z.enum(QUOTE_STATUSES).optional(),
  customerId: id.optional(),
});
export type QuoteListQuery = z.infer<typeof quoteListQuery>;
