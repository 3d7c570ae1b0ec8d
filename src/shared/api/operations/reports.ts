import { z } from 'zod';
import { msg } from '@shared/words/phrase';
import { amount, day, id } from '../rules/fields';
import { pageQuery } from '../rules/paging';
import { problem } from '../rules/problem';
import { words } from '../rules/words';
import { CHANNELS, TENDERS } from '../sales/order-terms';

export const dayRangeQuery = z
  .object({
    from: day.describe("The first day, in the shop's time zone"),
    to: day.describe('The last day'),
  })
  .refine(({ from, to }) => from <= to, {
    path: ['to'],
    error: problem((field) => msg('{field} must not be before "from"', { field })),
  });
export type DayRange = z.infer<typeof dayRangeQuery>;

/** Every amount includes tax and shipping. */
const takingsSchema = z.object({
  orders: z
    .int()
    .describe(
      'Fully paid or sold on account, less those voided. One that was paid in several ways counts for each, and once in a total',
    ),
  taken: amount,
  voided: amount,
  refunded: amount,
  net: amount.describe('Taken, less voided and refunded'),
  tax: amount.describe('The part of net that is tax'),
  shipping: amount.describe('The part of net that is shipping'),
  fees: amount.describe('What PayPal kept of net'),
});
export type Takings = z.infer<typeof takingsSchema>;

const goodsSchema = z.object({
  units: z.int().describe('Sold, less voided and refunded'),
  net: amount.describe('Their price, without tax and shipping'),
});

export const salesReportSchema = z.object({
  total: takingsSchema,
  period: z.enum(['day', 'week', 'month']),
  periods: z
    .array(takingsSchema.extend({ from: day, to: day }))
    .describe('Oldest first, with no gaps. The first and the last are cut to the range'),
  channels: z.array(takingsSchema.extend({ channel: z.enum(CHANNELS) })),
  categories: z.array(goodsSchema.extend({ category: z.string() })).describe('Largest first'),
  topProducts: z.array(goodsSchema.extend({ _id: id, name: words })),
});
export type SalesReport = z.infer<typeof salesReportSchema>;

export const endOfDayQuery = z.object({ day: day.describe("In the shop's time zone") });

/** Counts money on the day when it moved, but orders, tax and shipping when an order is fully paid. */
const dayTakingsSchema = takingsSchema.extend({
  deposits: amount.describe('Deposits taken, less those paid back or used for a sale'),
});
export type DayTakings = z.infer<typeof dayTakingsSchema>;

export const endOfDaySchema = z.object({
  total: dayTakingsSchema.describe(
    "The money of all tenders. Its tax and shipping are those of the day's sales",
  ),
  onAccount: z.object({
    sold: amount.describe('Sold with no money, less what edits and returns took back with none'),
    paid: amount.describe('Paid for what counted as sold already, less what was paid back of that'),
  }),
  sales: amount.describe("The total's net, less its deposits, plus sold and less paid on account"),
  methods: z.array(
    dayTakingsSchema.extend({
      method: z.enum(TENDERS),
      devices: z.array(dayTakingsSchema.extend({ device: words })),
    }),
  ),
});
export type EndOfDay = z.infer<typeof endOfDaySchema>;

export const lowStockQuery = pageQuery.omit({ cursor: true });
export type LowStockQuery = z.infer<typeof lowStockQuery>;

export const lowStockSchema = z.object({
  threshold: z.int().describe("The shop's, for products that have none of their own"),
  total: z.int().describe('On all pages'),
  products: z
    .array(
      z.object({
        _id: id,
        name: z.string(),
        sku: z.string(),
        countInStock: z.int(),
        backordered: z.int().describe('The units that orders are waiting for'),
        threshold: z.int(),
      }),
    )
    .describe('Published and counted, with their threshold or fewer in stock. Fewest first'),
});
export type LowStock = z.infer<typeof lowStockSchema>;

export const waitingWorkSchema = z.object({
  toPack: z.int().describe('Paid orders that are not ready or shipped yet'),
  toPayBack: z.int().describe('Orders on which the shop owes the customer money'),
  atCounter: z
    .int()
    .describe('Kiosk orders, and web pickups that are ready, until they are collected'),
  overdue: z.int().describe('Invoices, and orders on account with none, that are past their day'),
  lowStock: z.int().describe('Published products at or below their threshold, but not sold out'),
  returnRequests: z.int().optional().describe('Those that wait for an answer. Left out if none do'),
});
export type WaitingWork = z.infer<typeof waitingWorkSchema>;
