import type { Sale } from '@shared/schemas/counter';
import { session } from '@renderer/session/session';
import { hasFields } from '@renderer/state/has-fields';
import { createStore, type Store } from '@renderer/state/store';
import { createUserStores } from '@renderer/state/user-stores';
import { isSaleLine, type SaleLine } from './sale-lines';
import { NOTHING_TENDERED } from './tender';

export interface Till {
  /** The walk-in sale, latest line first. It waits while an order is in hand. */
  lines: SaleLine[];
  /** Given when the sale is first sent, and kept until it is made or cleared. */
  key: string | null;
  /** What was sent and has had no answer. The sale cannot change until it has. */
  unanswered: Sale | null;
  /** The order in hand: one that was looked up, or the sale just made. */
  orderId: string | null;
  /** Whether that order has just been paid here. Change shown at any other time is given twice. */
  isChangeDue: boolean;
}

const textOrNull = (value: unknown): string | null => (typeof value === 'string' ? value : null);

const tills = createUserStores<Till>('till', (stored) => {
  const { lines, key, unanswered, orderId, isChangeDue } = hasFields(stored, {})
    ? stored
    : ({} as Record<string, unknown>);
  return {
    lines: Array.isArray(lines) ? lines.filter(isSaleLine) : [],
    key: textOrNull(key),
    // The server checks it, and its refusal frees the sale.
    unanswered: hasFields(unanswered, { totalPrice: 'number' }) ? (unanswered as Sale) : null,
    orderId: textOrNull(orderId),
    isChangeDue: isChangeDue === true,
  };
});

export const myTill = (): Store<Till> => tills(session.get().user?._id);

export function changeTill(changes: Partial<Till>, till = myTill()): void {
  till.set({ ...till.get(), ...changes });
}

export const tendering = createStore(NOTHING_TENDERED);

/** Puts an order in hand, or with null goes back to the walk-in sale. */
export function showOrder(orderId: string | null): void {
  if (orderId === myTill().get().orderId) return;
  tendering.set(NOTHING_TENDERED);
  changeTill({ orderId, isChangeDue: false });
}
