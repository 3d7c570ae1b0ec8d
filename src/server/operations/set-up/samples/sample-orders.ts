import { countryName } from '@shared/addresses/country-names';
import { toMoment } from '@shared/time/dates';
import { inLocale, type Locale } from '@shared/words/locale';
import { msg } from '@shared/words/phrase';
import { sayIn } from '@shared/words/say';
import { moveStock } from '@server/catalogue/stock/ledger';
import { createAccount } from '@server/people/users/accounts';
import type { UserRow } from '@server/people/users/tables';
import type { Transaction } from '@server/platform/db/database';
import { DEMO_SHOP as author } from '@server/platform/requests/author';
import { slotsAhead } from '@server/sales/delivery/schedule';
import { payAtCounter } from '@server/sales/payments/counter-payment';
import { applyMove } from '@server/sales/shipments/apply-move';
import { createOrder } from '@server/selling/checkout/place-order';
import { HISTORY_MS, type DemoAddress } from './demo-files';
import { planOrders, type PlannedOrder } from './order-plan';
import { VAN_TIMES, type SampleMethods } from './sample-methods';
import type { SampleProduct } from './sample-products';

const CUSTOMER_COUNT = 12;

interface Trade {
  products: SampleProduct[];
  /** The van serves the first. */
  addresses: DemoAddress[];
  methods: SampleMethods;
  locale: Locale;
  timeZone: string;
}

interface SampleCustomer {
  account: UserRow;
  address: DemoAddress;
}

/** Stocks the products and sells from them by the shop's own rules, so that the books add up. */
export async function addSampleTrade(tx: Transaction, trade: Trade, now: number): Promise<void> {
  const { products, addresses, timeZone } = trade;
  const openedAt = now - HISTORY_MS;
  const customers = await addCustomers(tx, trade, openedAt);
  const van = {
    customers: customers.filter(({ address }) => address === addresses[0]),
    nextSlot: (moment: number) => slotsAhead(VAN_TIMES, moment, timeZone)[0]?.start ?? moment,
  };
  const orders = planOrders(products, customers, van, now);

  const items = orders.flatMap((order) => order.items);
  for (const { id, stock } of products) {
    if (stock === null) continue;
    const sold = items.reduce((sum, item) => sum + (item._id === id ? item.quantity : 0), 0);
    const opening = { productId: id, change: stock + sold, reason: 'sample' } as const;
    await moveStock(tx, opening, { author, at: openedAt });
  }

  for (const [index, order] of orders.entries()) {
    await addOrder(tx, order, index + 1, trade);
  }
}

async function addCustomers(
  tx: Transaction,
  { addresses, locale }: Trade,
  at: number,
): Promise<SampleCustomer[]> {
  const customers: SampleCustomer[] = [];
  const homes = Array.from({ length: CUSTOMER_COUNT }, () => addresses)
    .flat()
    .slice(0, CUSTOMER_COUNT);
  for (const address of homes) {
    const number = customers.length + 1;
    const name = sayIn(locale, msg('Sample customer {number}', { number }));
    const identity = { name, email: `sample${number}@shop.example` };
    const account = { ...identity, role: 'customer', passwordHash: null, isSample: true } as const;
    customers.push({ account: await createAccount(tx, account, at), address });
  }
  return customers;
}

async function addOrder(
  tx: Transaction,
  planned: PlannedOrder<SampleCustomer>,
  sampleNumber: number,
  { methods, locale }: Trade,
): Promise<void> {
  const { customer, items, tender, kind, slotStart, placedAt, readyAt, paidAt, deliveredAt } =
    planned;
  const { account, address } = customer;
  const country = inLocale(locale, () => countryName(address.country));
  const shippingAddress = { ...address, fullName: account.name, country };
  const delivery = {
    shippingAddress,
    deliveryMethodId: methods[kind]?._id,
    slotStart: slotStart === undefined ? undefined : toMoment(slotStart),
  };
  // Always in person: only PayPal itself can say that it was paid.
  let order = await createOrder(
    tx,
    { orderItems: items, ...delivery, paymentMethod: 'Counter' },
    { userId: account.id, at: placedAt, sampleNumber },
  );
  if (readyAt) order = await applyMove(tx, order, 'ready', { author, at: readyAt });
  if (paidAt === null) return;

  const till = { method: tender, device: author.name };
  const paid = await payAtCounter(tx, order, till, { author, at: paidAt });
  if (deliveredAt !== null) await applyMove(tx, paid, 'deliver', { author, at: deliveredAt });
}
