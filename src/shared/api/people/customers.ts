import { z } from 'zod';
import { seen } from '@shared/api/rules/fields';
import { words } from '@shared/api/rules/words';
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
    lastAddress: addressSchema
      .nullable()
      .describe('The latest that their account ordered to and did not keep'),
    account: z.object({ _id: id, email: z.string(), isEmailProven: z.boolean() }).nullable(),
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

const customerFilter = z.object({
  query: searchText.describe(
    "Words of the name, e-mail address, phone, company, tax number, addresses or notes, or an order's number",
  ),
  owes: flag.describe('Whether one of their orders has a balance to pay'),
  hasAccount: flag,
  isDuplicate: flag.describe('Whether another has the same e-mail address or phone'),
});
export type CustomerFilter = z.infer<typeof customerFilter>;

export const customerListQuery = pageQuery.extend({
  ...customerFilter.shape,
  sort: z.enum(['createdAt', 'name', 'email']).default('createdAt'),
  order: sortOrder.default('desc'),
});
export type CustomerListQuery = z.infer<typeof customerListQuery>;

export const customerExportBody = z.object({ filter: customerFilter.default({}) });

export const duplicateSchema = z.object({
  customer: customerSchema,
  alike: z.array(z.enum(['email', 'phone', 'name'])).describe('What the two have in common'),
});
export type Duplicate = z.infer<typeof duplicateSchema>;

const previewed = {
  dryRun: z.boolean().default(false).describe('Answers what would be done, and does nothing'),
  seen: seen.optional().describe('From a dry run. If anything has changed since: 409'),
};

export const mergeBody = z.object({
  otherId: id.describe('The customer who becomes part of this one'),
  sharesWithAccount: z
    .boolean()
    .default(false)
    .describe('Lets the account see the orders and addresses of both'),
  ...previewed,
});
export type MergeRequest = z.infer<typeof mergeBody>;

export const mergeSchema = z.object({
  customer: customerSchema.describe('The two as one'),
  closedAccount: z.string().nullable().describe('The e-mail address of an account that is deleted'),
  unseenOrders: z.int().describe('How many of the orders the account could not see before'),
  unseenAddresses: z.int(),
  seen,
});
export type MergePlan = z.infer<typeof mergeSchema>;

export const erasureBody = z.object(previewed);
export type ErasureRequest = z.infer<typeof erasureBody>;

export const erasureSchema = z.object({
  orders: z.int().describe('These stay, with nothing that tells whose they were'),
  invoices: z.int().describe('Invoices and credit notes. They stay as they were issued'),
  reviews: z.int(),
  hasAccount: z.boolean(),
  obstacles: z.array(words).describe('While there are any, the real request gets 409'),
  seen,
});
export type ErasurePlan = z.infer<typeof erasureSchema>;

export const orderCustomerBody = z.object({
  customerId: id.nullable().describe('Null only for an order of the counter or a kiosk'),
  loaded,
});
export type CustomerOfOrder = z.infer<typeof orderCustomerBody>;
