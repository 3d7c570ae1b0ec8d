import { countryCodeOf } from '@shared/addresses/country-names';
import { LIMITS } from '@shared/api/rules/limits';
import type { Address } from '@shared/api/sales/orders';
import type { Transaction } from '@server/platform/db/database';
import { fold } from '@server/platform/db/derived/text/text-search';
import { addressesOf, changeCustomer, lastAddressOf } from './customer-rows';
import type { CustomerRow } from './tables';

/** Two addresses are one place if they differ only in case, accents, spacing or the phone. */
function placeOf(one: Address): string {
  const { fullName, company = '', address, address2 = '', postalCode, city, country } = one;
  const parts = [fullName, company, address, address2, postalCode, city];
  return fold(...parts, countryCodeOf(country) ?? country).replace(/[^\p{L}\p{N}]/gu, '');
}

const isAmongPlaces = (address: Address, known: Address[]): boolean =>
  known.map(placeOf).includes(placeOf(address));

/** A weaker lock than `lockCustomer` takes, or two orders of theirs would wait for each other. */
const lockFields = (tx: Transaction, id: string): Promise<CustomerRow> =>
  tx
    .selectFrom('customers')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();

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
  if (isAmongPlaces(address, addressesOf(held))) return;
  const customer = await lockFields(tx, held.id);
  const addresses = withAddresses(addressesOf(customer), [address]);
  await changeCustomer(tx, customer, { addresses });
}

/** Lets staff find an account by where it orders to, though only its holder adds to its book. */
export async function noteOrderAddress(
  tx: Transaction,
  held: CustomerRow,
  address: Address,
): Promise<void> {
  const last = lastAddressOf(held);
  if (isAmongPlaces(address, [...addressesOf(held), ...(last ? [last] : [])])) return;
  const customer = await lockFields(tx, held.id);
  const last_address = JSON.stringify(address);
  await changeCustomer(
    tx,
    { ...customer, last_address },
    { phone: customer.phone || address.phone },
  );
}
