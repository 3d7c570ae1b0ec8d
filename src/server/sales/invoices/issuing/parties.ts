import { printAddress } from '@shared/addresses/print-address';
import type { SellerDetail } from '@shared/api/sales/invoices';
import type { Address } from '@shared/api/sales/orders';
import { inLocale, type Locale } from '@shared/words/locale';
import type { Reader } from '@server/platform/db/database';
import type { InvoiceParty } from '@server/sales/invoices/tables';
import { addressesOf } from '@server/people/customers/customer-rows';
import { billingAddressOf, typedAddressOf } from '@server/sales/orders/address';
import type { OrderRow } from '@server/sales/orders/tables';
import type { StoredSettings } from '@server/store/settings/stored-settings';

export function sellerOf(settings: StoredSettings): InvoiceParty {
  const name = settings.legalName || settings.name;
  const address = (settings.legalAddress || settings.address).split(/\s*[\r\n]+\s*/);
  return { name, lines: [name, ...address.filter(Boolean)], taxNumber: settings.taxNumber };
}

/** What the law of most countries wants on an invoice, and the owner has yet to enter. */
export const missingOfSeller = (settings: StoredSettings): SellerDetail[] => [
  ...(settings.legalAddress || settings.address ? [] : (['address'] as const)),
  ...(settings.taxNumber ? [] : (['taxNumber'] as const)),
];

/** Who an order's first invoice goes to. */
export interface Buyer {
  /** For a buyer with no address. Empty if nobody was named. */
  names: string[];
  address: Address | null;
  taxNumber: string;
}

/** The billing address, or else that of the customer's record, or else where the goods go. */
export async function findBuyer(db: Reader, order: OrderRow): Promise<Buyer> {
  const [customer] =
    order.customer_id && !(await isGuestsOrder(db, order))
      ? await db.selectFrom('customers').selectAll().where('id', '=', order.customer_id).execute()
      : [];
  const [usual] = customer ? addressesOf(customer) : [];
  const billing = typedAddressOf({ shipping_address: order.billing_address });
  const recorded = usual && { ...usual, company: usual.company || customer?.company };
  return {
    names: [customer?.company ?? '', customer?.name || order.customer_name].filter(Boolean),
    address: billing ?? recorded ?? typedAddressOf(order),
    taxNumber: billingAddressOf(order)?.taxNumber || (customer?.tax_number ?? ''),
  };
}

/** Anyone can type a customer's e-mail address, and would then read their record in the invoice. */
async function isGuestsOrder(db: Reader, { id, channel }: OrderRow): Promise<boolean> {
  if (channel !== 'web') return false;
  const placing = await db
    .selectFrom('order_events')
    .select('author_id')
    .where('order_id', '=', id)
    .where('move', '=', 'place')
    .executeTakeFirst();
  return !placing?.author_id;
}

export function printBuyer({ names, address, taxNumber }: Buyer, locale: Locale): InvoiceParty {
  if (!address) return { name: names[0] ?? '', lines: names, taxNumber };
  const lines = inLocale(locale, () => printAddress(address, locale.country));
  return { name: address.company || address.fullName, lines, taxNumber };
}
