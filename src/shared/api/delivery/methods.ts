import { z } from 'zod';
import { day, id, loaded, price, text } from '@shared/api/rules/fields';
import { LIMITS } from '@shared/api/rules/limits';
import { DELIVERY_KINDS } from '@shared/api/sales/order-terms';
import { areaSchema } from './zones';

const rateSchema = z.object({
  upToGrams: z
    .int()
    .min(0)
    .max(LIMITS.stock)
    .nullable()
    .default(null)
    .describe('It includes its bound. Null for none'),
  upToValue: price.nullable().default(null).describe('The same, for the items after any discount'),
  price,
});
export type Rate = z.infer<typeof rateSchema>;

const clockTime = z.iso.time({ precision: -1 }).describe("Such as 09:30, in the shop's time zone");

const weeklySlotSchema = z.object({
  weekdays: z.array(z.int().min(1).max(7)).min(1).max(7).describe('1 is Monday'),
  from: clockTime,
  to: clockTime,
  capacity: z
    .int()
    .min(1)
    .max(LIMITS.bulkOrders)
    .nullable()
    .default(null)
    .describe('In orders. Null for any number'),
});
export type WeeklySlot = z.infer<typeof weeklySlotSchema>;

const scheduleSchema = z.object({
  slots: z.array(weeklySlotSchema).min(1).max(LIMITS.deliverySlots),
  leadMinutes: z
    .int()
    .min(0)
    .max(LIMITS.slotDaysAhead * 24 * 60)
    .default(0)
    .describe('A slot is offered until this long before it starts'),
  daysAhead: z.int().min(1).max(LIMITS.slotDaysAhead).default(14),
  closedDates: z.array(day).max(LIMITS.closedDates).default([]),
});
export type Schedule = z.infer<typeof scheduleSchema>;

const methodFields = areaSchema.extend({
  name: text().describe('Empty if it goes by its kind'),
  kind: z.enum(DELIVERY_KINDS),
  zoneId: id.nullable().describe('In place of countries, regions and postcodes. Null for a pickup'),
  rates: z
    .array(rateSchema)
    .max(LIMITS.deliveryRates)
    .describe('The narrowest that the cart fits is charged. With none, it is free'),
  freeAbove: price.nullable().describe('Null if it is never free'),
  minimumOrder: price.nullable(),
  time: text().describe('How long it takes, in the words that shoppers read'),
  instructions: text(LIMITS.customerNoteLength).describe('Such as where to collect'),
  schedule: scheduleSchema.nullable().describe('Null if the shopper chooses no time'),
  allowsPayOnDelivery: z.boolean().describe('For local delivery and pickup'),
  isOffered: z.boolean(),
});

export const methodSchema = methodFields.extend({ _id: id }).meta({ id: 'DeliveryMethod' });
export type DeliveryMethod = z.infer<typeof methodSchema>;

export const newMethodBody = methodFields.partial().required({ kind: true });
export type NewMethod = z.infer<typeof newMethodBody>;

export const methodUpdateBody = methodFields.partial().extend({ loaded });
export type MethodUpdate = z.infer<typeof methodUpdateBody>;
