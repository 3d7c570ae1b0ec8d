import { z } from 'zod';
import { optionsSchema } from '../catalogue/products';
import { amount, day, id, idParams, moment, price, requiredText, seen } from '../rules/fields';
import { LIMITS } from '../rules/limits';
import { words } from '../rules/words';
import { addressSchema } from '../sales/orders';
import { slotSchema } from '../sales/shipments';
import { orderSelectionBody, undoAnswerSchema } from '../selling/desk';

const runStatus = z.enum(['planned', 'out', 'settled']);
export type RunStatus = z.infer<typeof runStatus>;

const collectedSchema = z.object({ method: z.enum(['cash', 'terminal']), amount: price });
export type Collected = z.infer<typeof collectedSchema>;

const tickSchema = z
  .object({
    outcome: z.enum(['delivered', 'not_home']),
    collected: collectedSchema.nullable().default(null).describe('Counts only if it was delivered'),
  })
  .describe('What happened at a door');
export type Tick = z.infer<typeof tickSchema>;

const driverStopSchema = z.object({
  orderId: id,
  number: z.int(),
  status: z
    .enum(['planned', 'out', 'stopped', 'delivered', 'not_home', 'left_behind'])
    .describe('The goods of a stopped one are not to be handed over'),
  notice: words.nullable().describe('Why it is stopped, or what else has happened to its order'),
  address: addressSchema.nullable(),
  slot: slotSchema.nullable().describe("Null if it has none, or it passed before the run's day"),
  note: z.string(),
  goods: z
    .array(
      z.object({
        productId: id,
        name: z.string(),
        options: optionsSchema,
        sku: z.string(),
        quantity: z.int(),
      }),
    )
    .describe('What goes, or went, with this run'),
  unitsToFollow: z.int(),
  toCollect: amount.describe('What the order owes, less the goods that follow later'),
  tick: tickSchema
    .nullable()
    .describe("The driver's. It changes no order until the run is settled"),
  tickVersion: z.int(),
});
export type DriverStop = z.infer<typeof driverStopSchema>;

const stopSchema = driverStopSchema.extend({
  proposal: tickSchema
    .nullable()
    .describe(
      'What settling does, unless it is told otherwise. Null if there is nothing to settle',
    ),
  balance: amount.describe('The most that settling can book'),
  isDecided: z.boolean().describe('The desk has delivered it or called it off, which stands'),
  collected: collectedSchema.nullable().describe('What settling has booked'),
});
export type RunStop = z.infer<typeof stopSchema>;

const runFields = z.object({ _id: id, number: z.int(), day, status: runStatus });

export const listedRunSchema = runFields.extend({ stops: z.int(), ticks: z.int() });
export type ListedRun = z.infer<typeof listedRunSchema>;

export const runListQuery = z.object({
  day: day.optional().describe('Adds the settled runs of this day'),
});

export const runSchema = runFields
  .extend({
    stops: z.array(stopSchema).describe('In driving order'),
    phone: z
      .object({ pairedAt: moment, lastSeenAt: moment.describe('Right to the minute') })
      .nullable(),
    lastBatchId: id.nullable().describe('The one step of this run that can be undone'),
    seen: seen.describe('Sent back with a departure or a settlement, it refuses any other'),
  })
  .meta({ id: 'Run' });
export type VanRun = z.infer<typeof runSchema>;

export const waitingDaySchema = z.object({
  day: day.describe('Today also has the orders with no slot, or with one that has passed'),
  ids: z.array(id).describe('The orders that can go'),
  skipped: undoAnswerSchema.shape.skipped.describe('Those that cannot'),
});
export type WaitingDay = z.infer<typeof waitingDaySchema>;

export const runAnswerSchema = undoAnswerSchema.extend({
  runId: id.nullable().describe('Where the orders now are. Null if no run was made'),
  batchId: id.nullable().describe('Null if nothing was changed'),
});
export type RunAnswer = z.infer<typeof runAnswerSchema>;

export const newRunBody = orderSelectionBody.extend({
  day: day.optional().describe('Left out, that of the soonest slot that has not passed, or today'),
});

export const stopsBody = z.object({ ids: z.array(id).min(1).max(LIMITS.runStops) });

export const moveStopsBody = stopsBody.extend({
  runId: id.nullable().describe('Null for a new run on the same day'),
});

export const stopParams = idParams.extend({ orderId: id });

export const placeBody = z.object({
  beforeId: id.nullable().describe('The order whose stop comes next. Null for the last place'),
});

export const departureBody = z.object({ seen: seen.optional() });

export const runSettlementBody = departureBody.extend({
  stops: z
    .array(tickSchema.extend({ orderId: id }))
    .max(LIMITS.runStops)
    .default([])
    .describe('A stop that is left out is settled as proposed'),
});
export type RunSettlement = z.infer<typeof runSettlementBody>;

export const phoneCodeSchema = z.object({
  code: requiredText(64).describe('It pairs one phone'),
  shopUrl: z.string().nullable().describe('Where a phone reaches the shop. Null if none does'),
  expiresAt: moment,
});
export type PhoneCode = z.infer<typeof phoneCodeSchema>;

export const driverRunSchema = runFields.extend({
  shopName: z.string(),
  currency: z.string(),
  timeZone: z.string(),
  stops: z.array(driverStopSchema),
  secondsLeft: z.int().describe("Until the phone's access ends by itself"),
});
export type DriverRun = z.infer<typeof driverRunSchema>;

export const pairedPhoneSchema = z.object({
  token: z.string().describe("The phone's bearer token. It is shown only here"),
  run: driverRunSchema,
});
export type PairedPhone = z.infer<typeof pairedPhoneSchema>;

export const tickBody = z.object({
  tick: tickSchema.nullable().describe('Null takes it back'),
  version: z
    .int()
    .min(1)
    .max(LIMITS.stock)
    .describe(
      "Unless it is above the stop's tickVersion, the request is a repeat and does nothing",
    ),
});
export type SentTick = z.infer<typeof tickBody>;
