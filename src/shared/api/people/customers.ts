import { z } from 'zod';
import { amount, id, loaded, moment, requiredText, text } from '../rules/fields';
import { LIMITS } from '../rules/limits';
import { flag, pageQuery, searchText, sortOrder } from '../rules/paging';
import { addressSchema, newAddressSchema } from '../sales/orders';
import { emailSchema } from './users';

export const customerSchema = z
  .object({
    _id: id,
    name: z.string(),
    email: z.string().describe('Empty if they gave none'),
    phone: z.string(),
    company: z.string(),
    taxNumber: z.string(),
    notes: z.string().describe('For staff alone'),
    isTaxExempt: z.boolean(),
    addresses: z.array(addressSchema).describe('The usual one comes first'),
    account: z.object({ _id: id, email: z.string() }).nullable(),
    isSample: z.boolean(),
    createdAt: moment,
    orderCount: z.int(),
    lastOrderAt: moment.nullable(),
    totalSpent: amount.describe('All that they paid, less all that was paid back'),
    balance: amount.describe('What their orders owe. Below zero if the shop owes them'),
  })
  .meta({ id: 'Customer' });
export type Customer = z.infer<typeof customerSchema>;

const fields = z.object({
  name: requiredText(),
  email: z.union([emailSchema, z.literal('')]),
  phone: text(),
  company: text(),
  taxNumber: text(),
  notes: text(LIMITS.noteLength),
  isTaxExempt: z.boolean().describe('Only an admin may change it'),
  addresses: z.array(newAddressSchema).max(LIMITS.addresses).describe('Replaces them all'),
});
export type CustomerFields = z.infer<typeof fields>;

export const newCustomerBody = fields.partial().required({ name: true });
export type NewCustomer = z.infer<typeof newCustomerBody>;

export const customerUpdateBody = fields.partial().extend({ loaded });
export type CustomerUpdate = z.infer<typeof customerUpdateBody>;

export const customerFilter = z.object({
  query: searchText.describe(
    "Words of the name, e-mail address, phone, company, tax number, addresses or notes, or an order's number",
  ),
  owes: flag.describe('Whether one of their orders has a balance to pay'),
  hasAccount: flag,
});
export type CustomerFilter = z.infer<typeof customerFilter>;

export const customerListQuery = pageQuery.extend({
  ...customerFilter.shape,
  sort: z.enum(['createdAt', 'name', 'email']).default('createdAt'),
  order: sortOrder.default('desc'),
});
export type CustomerListQuery = z.infer<typeof customerListQuery>;
