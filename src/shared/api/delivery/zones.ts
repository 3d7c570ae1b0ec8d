import { z } from 'zod';
import { id, loaded, requiredText, taxRate, text } from '@shared/api/rules/fields';
import { LIMITS } from '@shared/api/rules/limits';

const zoneTax = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('home') }),
    z.object({ kind: z.literal('export').describe('No tax at all') }),
    z.object({
      kind: z.literal('own'),
      rates: z
        .array(z.object({ home: taxRate, own: taxRate }))
        .max(LIMITS.deliveryRates)
        .describe('A home rate that is not listed stays as it is'),
    }),
  ])
  .nullable()
  .describe('Null for that of the next wider zone that holds the address, or else the home rates');
export type ZoneTax = z.infer<typeof zoneTax>;

/** Where a zone is. Each list that is not empty narrows it. */
export const areaSchema = z.object({
  countries: z.array(requiredText()).max(300).describe('ISO codes. Empty for every country'),
  regions: z
    .array(requiredText())
    .max(LIMITS.postcodes)
    .describe('Such as US-CA. They narrow only their own country'),
  postcodes: z
    .array(requiredText())
    .max(LIMITS.postcodes)
    .describe('Each whole (10115), an area (PA67) or a prefix (101*)'),
});
export type Area = z.infer<typeof areaSchema>;

const zoneFields = areaSchema.extend({
  name: text().describe('Empty if it goes by its countries'),
  isElsewhere: z
    .boolean()
    .describe('It holds only the addresses that no narrower zone with shipping holds'),
  tax: zoneTax,
});

export const zoneSchema = zoneFields.extend({ _id: id }).meta({ id: 'DeliveryZone' });
export type Zone = z.infer<typeof zoneSchema>;

export const zoneBody = zoneFields.partial().extend({ loaded });
export type ZoneInput = z.infer<typeof zoneBody>;
