import { PAID_STATUSES, type OrderTab } from '@shared/api/sales/order-terms';
import { TABS, type TabRule } from '@server/sales/orders/lists/order-tabs';

/** The store has no holds, backorders or pay on delivery, so statuses alone decide a tab. */
export function statusesOf(tab: OrderTab): TabRule {
  if (tab === 'waiting') return { payment: [], fulfilment: [] };
  return tab === 'toPack' ? { ...TABS.toPack, payment: PAID_STATUSES } : TABS[tab];
}
