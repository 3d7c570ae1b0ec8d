import type {
  Customer,
  CustomerFields,
  CustomerUpdate,
  NewCustomer,
} from '@shared/api/people/customers';
import { msg, type Phrase } from '@shared/words/phrase';
import {
  addCustomer,
  changeCustomer,
  fieldsOf,
  lockCustomer,
} from '@server/people/customers/customer-rows';
import type { Account } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import { Refusal } from '@server/platform/errors/refusal';
import { ensureAsLoaded } from '@server/platform/requests/as-seen';
import { logActivity } from '@server/store/activity/activity-log';
import { listChanges } from '@server/store/activity/wording';
import { viewCustomer } from './customer-view';

const FIELD_NAMES: Record<keyof CustomerFields, Phrase> = {
  name: msg('name'),
  email: msg('e-mail address'),
  phone: msg('phone'),
  company: msg('company'),
  taxNumber: msg('tax number'),
  notes: msg('notes'),
  isTaxExempt: msg('tax exemption'),
  addresses: msg('addresses'),
};

export function createCustomer(
  shop: Context,
  fields: NewCustomer,
  author: Account,
): Promise<Customer> {
  ensureMayExempt(author, false, fields);
  return shop.db.write(async (tx) => {
    const at = shop.now();
    const customer = await addCustomer(tx, fields, at);
    const summary = msg('Added the customer {name}', { name: customer.name });
    await logActivity(tx, { area: 'customers', summary, customerId: customer.id }, { author, at });
    return viewCustomer(tx, customer);
  });
}

export function updateCustomer(
  shop: Context,
  id: string,
  update: CustomerUpdate,
  author: Account,
): Promise<Customer> {
  return shop.db.write(async (tx) => {
    const locked = await lockCustomer(tx, id);
    const before = fieldsOf(locked);
    ensureAsLoaded(msg('the customer {name}', { name: before.name }), before, update);
    ensureMayExempt(author, before.isTaxExempt, update);
    const customer = await changeCustomer(tx, locked, update);
    const changes = listChanges(before, fieldsOf(customer), FIELD_NAMES);
    if (changes) {
      const summary = msg('Edited the customer {name}: {changes}', {
        name: customer.name,
        changes,
      });
      const stamp = { author, at: shop.now() };
      await logActivity(tx, { area: 'customers', summary, customerId: id }, stamp);
    }
    return viewCustomer(tx, customer);
  });
}

function ensureMayExempt(author: Account, wasExempt: boolean, wish: CustomerUpdate): void {
  if (author.role === 'admin' || (wish.isTaxExempt ?? wasExempt) === wasExempt) return;
  throw new Refusal('forbidden', msg('Only an admin can change whether a customer pays tax'));
}
