import type { DeliveryKind } from '@shared/api/sales/order-terms';
import { DAY_MS, HOUR_MS } from '@shared/time/durations';
import { digestOf } from '@server/platform/requests/tokens';
import { HISTORY_MS } from './demo-files';
import type { SampleProduct } from './sample-products';

const ORDER_COUNT = 72;
/** Orders take these in turn. */
const KINDS: DeliveryKind[] = ['ship', 'local', 'ship', 'pickup', 'ship'];

export interface Van<Customer> {
  /** Those who live in its zone. */
  customers: Customer[];
  /** When the first slot starts that can be booked at that moment. */
  nextSlot(moment: number): number;
}

export interface PlannedOrder<Customer> {
  customer: Customer;
  items: { _id: string; quantity: number }[];
  tender: 'cash' | 'terminal';
  kind: DeliveryKind;
  slotStart?: number;
  placedAt: number;
  readyAt?: number | null;
  paidAt: number | null;
  deliveredAt: number | null;
}

/** Weeks of trade up to now, oldest first. It looks random, but is the same in every shop. */
export function planOrders<Customer>(
  products: SampleProduct[],
  customers: Customer[],
  van: Van<Customer>,
  now: number,
): PlannedOrder<Customer>[] {
  let draws = 0;
  // eslint-disable-next-line words/no-bare-text -- A seed.
  const random = (): number => parseInt(digestOf(`draw ${++draws}`).slice(0, 8), 16) / 2 ** 32;
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)] as Item;
  const ifPast = (moment: number): number | null => (moment <= now ? moment : null);

  return Array.from({ length: ORDER_COUNT }, (_, index) => {
    // The power crowds orders towards the present, as in a shop that is growing.
    const age = HISTORY_MS * (1 - (index + random()) / ORDER_COUNT) ** 1.3;
    const placedAt = now - Math.round(age);
    const isNeverPaid = random() < 0.1;
    const paidAt = isNeverPaid ? null : ifPast(placedAt + Math.round(random() * 20 * HOUR_MS));
    const deliveredAt = paidAt && ifPast(paidAt + Math.round((1 + random() * 4) * DAY_MS));

    const basket = new Set(Array.from({ length: pick([1, 1, 2, 2, 3, 4]) }, () => pick(products)));
    const items = [...basket].map(({ id, price }) => ({
      _id: id,
      quantity: price < 20 ? pick([1, 1, 2, 3]) : 1,
    }));
    const tender = random() < 0.3 ? 'cash' : 'terminal';
    const kind = KINDS[index % KINDS.length] ?? 'ship';
    const customer = pick(kind === 'local' ? van.customers : customers);
    const order = { customer, items, tender, kind, placedAt, paidAt, deliveredAt } as const;
    if (kind === 'ship') return order;

    // The others are paid as they are handed over.
    if (kind === 'pickup') {
      return { ...order, readyAt: ifPast(placedAt + 2 * HOUR_MS), paidAt: deliveredAt };
    }
    // Those of the last days are booked for the next slot, so that the van has a run to make.
    const slotStart = van.nextSlot(age < 4 * DAY_MS ? now : placedAt);
    const handedOverAt = ifPast(slotStart + HOUR_MS);
    return { ...order, slotStart, paidAt: handedOverAt, deliveredAt: handedOverAt };
  });
}
