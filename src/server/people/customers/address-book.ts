import { countryCodeOf } from '@shared/addresses/country-names';
import { LIMITS } from '@shared/api/rules/limits';
import type { Address } from '@shared/api/sales/orders';
import type { Transaction } from '@server/platform/db/database';
import { fold } from '@server/platform/db/derived/text/text-search';
import { addressesOf, changeCustomer } from './customer-rows';
import type { CustomerRow } from './tables';

/** Two addresses are one place if they differ only in case, accents, spacing or the phone. */
function placeOf(one: Address): string {
  const { fullName, company = '', address, address2 = '', postalCode, city, country } = one;
  const parts = [fullName, company, address, address2, postalCode, city];
  return fold(...parts, countryCodeOf(country) ?? country).replace(/[^\p{L}\p{N}]/gu, '');
}

/** The book, then those of the others that it lacks, for as long as it has room. */
export function withAddresses(book: Address[], others: Address[]): Address[] {
  const places = new Set(book.map(placeOf));
  const isNew = (address: Address): boolean => places.size < places.add(placeOf(address)).size;
  return [...book, ...others.filter(isNew)].slice(0, LIMITS.addresses);
}

/** Adds an address to the end of a customer's book, unless it is there or the book is full. */
export async function rememberAddress(
  tx: Transaction,
  held: CustomerRow,
  address: Address,
): Promise<void> {
  const known = addressesOf(held);
  if (withAddresses(known, [address]).length === known.length) return;
  // A weaker lock than `lockCustomer` takes, or two orders of theirs would wait for each other.
  const customer = await tx
    .selectFrom('customers')
    .selectAll()
    .where('id', '=', held.id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  const addresses = withAddresses(addressesOf(customer), [address]);
  await changeCustomer(tx, customer, { addresses });
}
