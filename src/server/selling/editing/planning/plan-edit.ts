import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import type { OrderEdit } from '@shared/api/selling/edits';
import type { Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { loadBooks } from '@server/sales/books/order-books';
import {
  linesAfter,
  obstacleToChange,
  totalsOf,
  type OrderChange,
} from '@server/sales/changes/apply-change';
import { lockProductsFor, planStock, type StockChange } from '@server/sales/changes/change-stock';
import type { Cart } from '@server/sales/delivery/quote';
import { billingAddressOf, isSameAddress } from '@server/sales/orders/address';
import { describeOrder } from '@server/sales/orders/moves';
import { ensureTotalAllowed } from '@server/sales/orders/order-limits';
import type { OrderDiscount, OrderRow } from '@server/sales/orders/tables';
import { loadGoods } from '@server/sales/shipments/goods';
import type { StoredSettings } from '@server/store/settings/stored-settings';
import type { Line } from '../../checkout/order-lines';
import { termsOf } from '@server/sales/orders/order-delivery';
import { isShippingRefunded, unitsGained, unitsKept, type DraftLine, type Editable } from './draft';
import { editDelivery, type EditedDelivery } from './edit-delivery';
import { editGoods } from './edit-goods';
import { discountsOf, loadDiscountTerms, type Discounts } from './order-discount';
import { priceEdit } from './price-edit';
import { priceAtHome, retax } from './retax';
export interface EditPlan extends Pick<OrderChange, 'lines' | 'edited'> {
  draft: DraftLine[];
  /** The order's row as the edit leaves it, but for its balance and statuses. */
  after: OrderRow;
  /** Those of its columns that the edit sets. */
  columns: Partial<OrderRow>;
  stock: StockChange[];
  shippingToday: EditedDelivery['today'];
  discountTerms: OrderDiscount | null;
  /** The items no longer reach the discount's minimum. */
  losesDiscount: boolean;
}

export async function lockEditable(
  tx: Transaction,
  settings: StoredSettings,
  order: OrderRow,
  { lines }: OrderEdit,
): Promise<Editable> {
  const books = await loadBooks(tx, order);
  const obstacle = obstacleToChange(books, 'edit');
  if (obstacle) throw new Refusal('move_not_allowed', obstacle);
  const added = lines.flatMap(({ _id }) => _id ?? []);
  const products = await lockProductsFor(tx, books, added);
  return { ...books, settings, products, goods: (await loadGoods(tx, [order]))(order) };
}

/** Works out all that an edit does, or refuses it. It stores nothing. */
export async function planEdit(
  tx: Transaction,
  editable: Editable,
  edit: OrderEdit,
  at: number,
): Promise<EditPlan> {
  const { order } = editable;
  ensureInShop(order, edit);
  const goods = editGoods(editable, edit);
  const terms = await loadDiscountTerms(tx, editable);
  const discounts = discountsOf(editable, goods, terms);
  const delivery = await editDelivery(tx, editable, cartOf(editable, goods, discounts), edit, at);
  const draft = retax(editable, goods, termsOf(delivery.columns).tax ?? null);
  const priced = priceEdit(editable, draft, discounts, delivery.shippingPrice);

  const totals = totalsOf(linesAfter(editable.lines, priced.lines));
  ensureTotalAllowed(totals.total_price, order.currency);
  const units = draft.map((one) => ({
    productId: one.line.product_id,
    quantity: unitsGained(one),
  }));
  const columns = {
    ...delivery.columns,
    billing_address: billingAfter(order, edit),
    discount_terms: terms && JSON.stringify(terms),
  };
  return {
    ...priced,
    draft,
    columns,
    after: { ...order, ...columns, ...totals },
    stock: await planStock(tx, order, editable.products, { edited: units }),
    shippingToday: isShippingRefunded(editable) ? null : delivery.today,
    discountTerms: terms,
    losesDiscount: !!discounts.before && !discounts.after,
  };
}

/** Once all has left, only the billing address can change. */
function ensureInShop(order: OrderRow, edit: OrderEdit): void {
  const status = order.fulfilment_status;
  const { lines, customLines, shippingAddress, deliveryMethodId, slotStart } = edit;
  const namesDelivery =
    !!(shippingAddress ?? deliveryMethodId ?? slotStart) || edit.repriceShipping;
  if (
    (lines.length + customLines.length > 0 || namesDelivery) &&
    !TO_SEND_STATUSES.includes(status)
  )
    throw new Refusal('move_not_allowed', describeOrder(order, status));
}

/** What the customer keeps after the edit, as a method of delivery weighs and values it. */
function cartOf(editable: Editable, draft: DraftLine[], { after }: Discounts): Cart<Line> {
  const keptOf = unitsKept(editable);
  const lines = draft.map((one): Line => {
    const { line } = one;
    const { unit_price: unitPrice, tax_rate: taxRate } = priceAtHome(editable, line);
    const product = { ...line, id: line.product_id, is_counted: 0 } as const;
    return {
      kind: line.kind,
      product,
      unitPrice,
      taxRate,
      quantity: keptOf(line) + unitsGained(one),
    };
  });
  return { lines, discount: after, isTaxExempt: termsOf(editable.order).isTaxExempt };
}

function billingAfter(order: OrderRow, { billingAddress }: OrderEdit): string | null {
  if (!billingAddress) return billingAddress === null ? null : order.billing_address;
  const before = billingAddressOf(order);
  const isSameFirm = (before?.company ?? '') === (billingAddress.company ?? '');
  const taxNumber = billingAddress.taxNumber ?? (isSameFirm ? before?.taxNumber : undefined);
  return isSameAddress(before, billingAddress) && taxNumber === before?.taxNumber
    ? order.billing_address
    : JSON.stringify({ ...billingAddress, taxNumber });
}
