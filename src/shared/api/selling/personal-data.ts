import { z } from 'zod';
import { moment } from '../rules/fields';
import { words } from '../rules/words';
import { orderSchema } from '../sales/orders';
import { timelineSchema } from './desk';
import { customerSchema } from '../people/customers';
import { userSchema } from '../people/users';

/** Rows as the shop keeps them. The file is for a person to read, so their fields are no promise. */
const records = z.array(z.record(z.string(), z.unknown()));

export const personalDataSchema = z.object({
  shop: z.string(),
  exportedAt: moment,
  customer: customerSchema,
  account: userSchema.nullable(),
  orders: z.array(
    z.object({
      order: orderSchema,
      timeline: timelineSchema,
      invoices: records.describe('Their amounts are in minor units, such as cents'),
      returned: records,
      returnRequests: records,
    }),
  ),
  quotes: records,
  reviews: records,
  messages: records,
  activity: z.array(z.object({ summary: words, createdAt: moment })),
});
