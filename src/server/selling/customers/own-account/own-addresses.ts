import type { AddressBook, AddressBookUpdate } from '@shared/api/people/own-account';
import { LIMITS } from '@shared/api/rules/limits';
import type { Address } from '@shared/api/sales/orders';
import { msg } from '@shared/words/phrase';
import { withAddresses } from '@server/people/customers/address-book';
import { customerOfAccount, findCustomerOfAccount } from '@server/people/customers/buyers';
import { addressesOf, changeCustomer, lockCustomer } from '@server/people/customers/customer-rows';
import { getUserRow } from '@server/people/users/accounts';
import type { Account } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Reader } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { ensureAsLoaded } from '@server/platform/requests/as-seen';

export async function readOwnAddresses(db: Reader, account: Account): Promise<AddressBook> {
  const customer = await findCustomerOfAccount(db, account.id);
  return { addresses: customer ? addressesOf(customer) : [] };
}

export function replaceOwnAddresses(
  shop: Context,
  account: Account,
  update: AddressBookUpdate,
): Promise<AddressBook> {
  return changeBook(shop, account, (addresses) => {
    ensureAsLoaded(msg('your address book'), { addresses }, update);
    return withAddresses([], update.addresses);
  });
}

/** One that is there already is not added again. */
export function addOwnAddress(
  shop: Context,
  account: Account,
  address: Address,
): Promise<AddressBook> {
  return changeBook(shop, account, (addresses) => {
    if (addresses.length >= LIMITS.addresses) {
      throw new Refusal(
        'invalid_input',
        msg('An address book holds at most {most} addresses', { most: LIMITS.addresses }),
      );
    }
    return withAddresses(addresses, [address]);
  });
}

function changeBook(
  { db, now }: Context,
  account: Account,
  change: (addresses: Address[]) => Address[],
): Promise<AddressBook> {
  return db.write(async (tx) => {
    // One change at a time: two that each held the record would deadlock on locking it.
    await tx.lock('accounts');
    const { id } = await customerOfAccount(tx, await getUserRow(tx, account.id), now());
    const customer = await lockCustomer(tx, id);
    const addresses = change(addressesOf(customer));
    await changeCustomer(tx, customer, { addresses });
    return { addresses };
  });
}
