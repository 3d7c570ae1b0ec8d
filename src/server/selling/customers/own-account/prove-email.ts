import { sql } from 'kysely';
import { emailKey } from '@shared/text/email-key';
import { withAddresses } from '@server/people/customers/address-book';
import {
  customerOfAccount,
  findCustomerOfAccount,
  guestsOfEmail,
} from '@server/people/customers/buyers';
import { addressesOf, changeCustomer } from '@server/people/customers/customer-rows';
import { storeProof, type ProveEmail } from '@server/people/users/resets/email-proof';
import { unindexed } from '@server/platform/db/query/paging';
import { mergeCustomers } from '@server/selling/customers/merge-customers';

/** Gives the account the orders of its e-mail address, and merges that address's records into its own. */
export const proveEmail: ProveEmail = async (tx, user, at) => {
  await storeProof(tx, user);
  const guests = await guestsOfEmail(tx, user.email);
  // Staff who never bought are no customers.
  if (guests.length === 0 && !(await findCustomerOfAccount(tx, user.id))) return;

  const { id } = await customerOfAccount(tx, user, at);
  const theirs = [...guests.map((guest) => guest.id), id];
  const orders = await tx
    .selectFrom('orders')
    .select(['id', 'customer_id', 'customer_email'])
    .where('customer_id', 'in', theirs)
    .where(unindexed(sql`user_id is null`))
    .execute();
  for (const guest of guests) {
    const kept = await mergeCustomers(tx, {
      keptId: id,
      goneId: guest.id,
      sharesWithAccount: false,
    });
    await changeCustomer(tx, kept, {
      addresses: withAddresses(addressesOf(kept), addressesOf(guest)),
    });
  }
  // Staff may have merged in the orders of another address, which this proof says nothing about.
  const proven = orders.filter(
    (order) => order.customer_id !== id || emailKey(order.customer_email) === user.email_key,
  );
  for (const order of proven) {
    await tx.updateTable('orders').set({ user_id: user.id }).where('id', '=', order.id).execute();
  }
  await tx.announce('orders');
};
