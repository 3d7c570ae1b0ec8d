import type { SelectQueryBuilder } from 'kysely';
import type { CustomerFields, NewCustomer } from '@shared/api/people/customers';
import type { Address } from '@shared/api/sales/orders';
import { emailKey } from '@shared/text/email-key';
import type { Reader, Transaction } from '@server/platform/db/database';
import { FEWEST_PHONE_DIGITS, nationalDigits } from '@server/platform/db/derived/text/phone-terms';
import { fold } from '@server/platform/db/derived/text/text-search';
import { newId } from '@server/platform/db/ids/ids';
import { toFlag, type Tables } from '@server/platform/db/tables';
import { notFound, Refusal } from '@server/platform/errors/refusal';
import type { CustomerRow } from './tables';

const NO_DETAILS: Omit<CustomerFields, 'name'> = {
  email: '',
  phone: '',
  company: '',
  taxNumber: '',
  notes: '',
  isTaxExempt: false,
  addresses: [],
};

/** The usual one comes first. */
export const addressesOf = (customer: Pick<CustomerRow, 'addresses'>): Address[] =>
  JSON.parse(customer.addresses) as Address[];

export const lastAddressOf = ({
  last_address,
}: Pick<CustomerRow, 'last_address'>): Address | null =>
  last_address ? (JSON.parse(last_address) as Address) : null;

export const mergedIdsOf = (customer: CustomerRow): string[] =>
  JSON.parse(customer.merged_ids) as string[];

export const fieldsOf = (row: CustomerRow): CustomerFields => ({
  name: row.name,
  email: row.email,
  phone: row.phone,
  company: row.company,
  taxNumber: row.tax_number,
  notes: row.notes,
  isTaxExempt: row.is_tax_exempt === 1,
  addresses: addressesOf(row),
});

const selectCustomer = (
  db: Reader,
  id: string,
): SelectQueryBuilder<Tables, 'customers', CustomerRow> =>
  db.selectFrom('customers').selectAll().where('id', '=', id);

const missing = (): Refusal => notFound('customer');

export const getCustomerRow = (db: Reader, id: string): Promise<CustomerRow> =>
  selectCustomer(db, id).executeTakeFirstOrThrow(missing);

/** For placing an order: until the transaction ends, nobody can merge or erase them. */
export const holdCustomer = (tx: Transaction, id: string): Promise<CustomerRow> =>
  selectCustomer(tx, id).forKeyShare().executeTakeFirstOrThrow(missing);

/** For changing them. It waits for the orders that they are placing. */
export const lockCustomer = (tx: Transaction, id: string): Promise<CustomerRow> =>
  selectCustomer(tx, id).forUpdate().executeTakeFirstOrThrow(missing);

export function newCustomerRow(
  fields: NewCustomer,
  own: Pick<CustomerRow, 'created_at'> & Partial<Pick<CustomerRow, 'user_id' | 'is_sample'>>,
): CustomerRow {
  const columns = columnsOf(withChanges({ ...NO_DETAILS, name: fields.name }, fields), null);
  return { id: newId(), user_id: null, merged_ids: '[]', is_sample: 0, ...own, ...columns };
}

export async function addCustomer(
  tx: Transaction,
  fields: NewCustomer,
  at: number,
): Promise<CustomerRow> {
  const customer = newCustomerRow(fields, { created_at: at });
  await tx.insertAll('customers', [customer]);
  await tx.announce('customers');
  return customer;
}

/** Changes the fields given, of a locked customer. */
export async function changeCustomer(
  tx: Transaction,
  customer: CustomerRow,
  changes: Partial<CustomerFields>,
): Promise<CustomerRow> {
  const columns = columnsOf(withChanges(fieldsOf(customer), changes), lastAddressOf(customer));
  await tx.updateTable('customers').set(columns).where('id', '=', customer.id).execute();
  await tx.announce('customers');
  return { ...customer, ...columns };
}

const withChanges = (fields: CustomerFields, changes: Partial<CustomerFields>): CustomerFields => ({
  ...fields,
  ...Object.fromEntries(
    Object.entries<unknown>(changes).filter(([, value]) => value !== undefined),
  ),
});

function columnsOf(
  fields: CustomerFields,
  last: Address | null,
): Omit<CustomerRow, 'id' | 'user_id' | 'merged_ids' | 'is_sample' | 'created_at'> {
  return {
    name: fields.name,
    email: fields.email,
    email_key: emailKey(fields.email),
    phone: fields.phone,
    phone_key: phoneKey(fields.phone),
    company: fields.company,
    tax_number: fields.taxNumber,
    notes: fields.notes,
    is_tax_exempt: toFlag(fields.isTaxExempt),
    addresses: JSON.stringify(fields.addresses),
    last_address: last && JSON.stringify(last),
    search_text: searchTextOf({
      ...fields,
      addresses: [...fields.addresses, ...(last ? [last] : [])],
    }),
    is_indexed: 1,
  };
}

/** Empty unless it is long enough to be someone's own. */
function phoneKey(phone: string): string {
  const digits = nationalDigits(phone);
  return digits.length < FEWEST_PHONE_DIGITS ? '' : digits;
}

/** The name comes first, so it serves sorting too. Codes are also there without their spacing. */
function searchTextOf(fields: CustomerFields): string {
  const { name, email, phone, company, taxNumber, notes, addresses } = fields;
  const codes = [
    phone,
    taxNumber,
    ...addresses.flatMap((one) => [one.postalCode, one.phone ?? '']),
  ];
  const parts = [
    ...[name, email, company, taxNumber, notes],
    ...addresses.flatMap((one) => [one.fullName, one.company, one.address, one.address2, one.city]),
    ...codes.map((code) => code.replace(/[^\p{L}\p{N}]/gu, '')),
  ];
  return fold(...new Set(parts.filter((part): part is string => !!part)));
}
