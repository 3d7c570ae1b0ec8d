import { groupBy } from '@shared/lists/group-by';
import { typedAddressOf } from '@server/sales/orders/address';
import type { OrderRow } from '@server/sales/orders/tables';

const collator = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true });
// A postcode compares by its characters, but house 9 comes before house 10.
const numericCollator = new Intl.Collator('en', { sensitivity: 'base', numeric: true });

const ANY_TIME = Number.MAX_SAFE_INTEGER;

/** By slot, then postcode and street. A slot that passed before the day binds nobody, and goes last. */
function compareStops(dayStart: number): (a: OrderRow, b: OrderRow) => number {
  const timeOf = (time: number | null): number => (time && time >= dayStart ? time : ANY_TIME);
  return (a, b) => {
    const [one, other] = [typedAddressOf(a), typedAddressOf(b)];
    return (
      timeOf(a.slot_start) - timeOf(b.slot_start) ||
      timeOf(a.slot_end) - timeOf(b.slot_end) ||
      collator.compare(one?.postalCode ?? '', other?.postalCode ?? '') ||
      numericCollator.compare(one?.address ?? '', other?.address ?? '') ||
      a.number - b.number
    );
  };
}

/** Puts each added order where it belongs. Those that are there keep the order that people gave them. */
export function sortIn(present: OrderRow[], added: OrderRow[], dayStart: number): OrderRow[] {
  const compare = compareStops(dayStart);
  const placeOf = (order: OrderRow): number => {
    const next = present.findIndex((other) => compare(order, other) < 0);
    return next < 0 ? present.length : next;
  };
  const byPlace = groupBy(added.toSorted(compare), (order) => String(placeOf(order)));
  const before = (place: number): OrderRow[] => byPlace.get(String(place)) ?? [];
  return [
    ...present.flatMap((order, place) => [...before(place), order]),
    ...before(present.length),
  ];
}
