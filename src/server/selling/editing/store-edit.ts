import type { OrderEdit } from '@shared/api/selling/edits';
import { asList, msg, type Phrase } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import type { Stamp } from '@server/platform/requests/author';
import { applyChange } from '@server/sales/changes/apply-change';
import { changeStock } from '@server/sales/changes/change-stock';
import {
  billingAddressOf,
  formerCountriesAfter,
  inOneLine,
  typedAddressOf,
} from '@server/sales/orders/address';
import { changeOrders, recordEvent } from '@server/sales/orders/order-history';
import type { OrderRow } from '@server/sales/orders/tables';
import type { ShipmentRow } from '@server/sales/shipments/tables';
import { loadSearchText } from '@server/sales/views/search-text';
import { logActivity } from '@server/store/activity/activity-log';
import { queueMail } from '@server/store/outbox/queue-mail';
import type { Editable } from './planning/draft';
import type { EditPlan } from './planning/plan-edit';
import { needsRepacking, repack } from './repack';
interface Told extends Pick<OrderEdit, 'reason' | 'notify'> {
  changes: Phrase[];
  waiting: ShipmentRow[];
}

/** Stores a planned edit of a locked order, and tells the customer. Gives the order as it now is. */
export async function storeEdit(
  tx: Transaction,
  editable: Editable,
  plan: EditPlan,
  { reason, notify, changes, waiting }: Told,
  step: Required<Stamp>,
): Promise<OrderRow> {
  const before = editable.order;
  const isRepacked = needsRepacking(before, plan);
  const former_countries = formerCountriesAfter(before, plan.after);
  const columns = { ...plan.columns, former_countries, ...(isRepacked && { slip_units: null }) };
  const why = reason ? [msg('Reason: {reason}', { reason })] : [];
  const detail = msg('{changes}', { changes: asList([...changes, ...why], 'lines') });

  await recordOldAddresses(tx, before, plan.after, step);
  let order: OrderRow;
  if (plan.lines.length > 0) {
    const change = { ...plan, move: 'edit' as const, returned: [], columns, detail };
    order = await applyChange(tx, editable, change, step);
  } else {
    const search_text = await loadSearchText(tx, plan.after);
    const change = { name: 'edit', columns: { ...columns, search_text }, detail } as const;
    order = { ...before, ...(await changeOrders(tx, [before], change, step)) };
  }
  if (isRepacked) order = await repack(tx, order, waiting, step);
  await changeStock(tx, order, plan.stock, step);

  const summary = msg('Edited order {number}', { number: order.number });
  await logActivity(tx, { area: 'orders', summary, orderId: order.id }, step);
  if (notify) await queueEditMail(tx, order, step);
  return order;
}

/** In timeline entries of their own, since the customer's mail quotes the edit's entry. */
async function recordOldAddresses(
  tx: Transaction,
  before: OrderRow,
  after: OrderRow,
  step: Stamp,
): Promise<void> {
  const [shipping, billing] = [typedAddressOf(before), billingAddressOf(before)];
  const details = [
    shipping &&
      before.shipping_address !== after.shipping_address &&
      msg('Was: {address}', { address: inOneLine(shipping) }),
    billing &&
      before.billing_address !== after.billing_address &&
      msg('The billing address was: {address}', { address: inOneLine(billing) }),
  ];
  for (const detail of details) {
    if (detail) await recordEvent(tx, [before], { name: 'correct_address', detail }, step);
  }
}

async function queueEditMail(
  tx: Transaction,
  order: OrderRow,
  { stepId, at }: Required<Stamp>,
): Promise<void> {
  if (order.is_sample || !order.customer_email) return;
  const about = { order_id: order.id, recipient: order.customer_email, step_id: stepId };
  await queueMail(tx, [{ ...about, id: `edit-${stepId}`, kind: 'edited', due_at: at }], at);
}
