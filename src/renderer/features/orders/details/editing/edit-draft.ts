import type { Product } from '@shared/api/catalogue/products';
import { LIMITS } from '@shared/api/rules/limits';
import { TO_SEND_STATUSES } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import type { CustomLine, OrderEdit, OrderEditRequest } from '@shared/api/selling/edits';
import { wordLine } from '@shared/catalogue/word-line';
import { asLoaded } from '@renderer/entities/order/as-loaded';

export interface LineChoice {
  quantity: number;
  variantId?: string;
}

export interface Added {
  key: string;
  label: string;
  quantity: number;
  /** A product's id, or what staff typed. */
  what: { _id: string } | Omit<CustomLine, 'quantity'>;
}

type Fields = 'shippingAddress' | 'billingAddress' | 'deliveryMethodId' | 'slotStart';

/** What staff have changed in the dialog. All else stays as the order has it. */
export interface EditDraft extends Pick<OrderEdit, Fields> {
  /** By the line's id. */
  lines: Record<string, LineChoice>;
  added: Added[];
  repriceShipping?: boolean;
}

export const UNTOUCHED: EditDraft = { lines: {}, added: [] };

export interface DraftProps {
  order: Order;
  draft: EditDraft;
  change: (change: (draft: EditDraft) => Partial<EditDraft>) => void;
}

export const hasGoodsToEdit = (order: Order): boolean =>
  TO_SEND_STATUSES.includes(order.fulfilmentStatus);

/** A product that is added twice keeps its one row. */
export function withProduct(added: Added[], product: Product, quantity: number): Added[] {
  const { _id } = product;
  if (!added.some(({ key }) => key === _id))
    return [...added, { key: _id, label: wordLine(product).label, quantity, what: { _id } }];
  return added.map((one) =>
    one.key === _id
      ? { ...one, quantity: Math.min(one.quantity + quantity, LIMITS.quantity) }
      : one,
  );
}

/** Null while nothing has been changed. */
export function requestOf(order: Order, draft: EditDraft): OrderEditRequest | null {
  if (draft === UNTOUCHED) return null;
  const { lines: chosen, added, ...fields } = draft;
  const lines = order.orderItems.flatMap(({ lineId }) => {
    const choice = chosen[lineId];
    return choice ? { lineId, quantity: choice.quantity, _id: choice.variantId } : [];
  });
  const wanted = added.filter(({ quantity }) => quantity > 0);
  const { billingAddress, delivery } = order;
  return {
    ...fields,
    lines: [
      ...lines,
      ...wanted.flatMap(({ what, quantity }) => ('_id' in what ? { ...what, quantity } : [])),
    ],
    customLines: wanted.flatMap(({ what, quantity }) =>
      '_id' in what ? [] : { ...what, quantity },
    ),
    loaded: { ...asLoaded(order).loaded, billingAddress, delivery },
  };
}
