import type { ZoneTax } from '@shared/api/delivery/zones';
import type { OrderDelivery } from '@shared/api/sales/shipments';
import { toMoment } from '@shared/time/dates';
import type { OrderRow } from './tables';

/** What an order keeps of its method's words, and its destination's tax if that was not the shop's. */
export type DeliveryTerms = Pick<OrderDelivery, 'name' | 'zone' | 'time' | 'instructions'> & {
  tax?: ZoneTax;
  /** Its customer pays no tax. `tax` is then that of an export, wherever the order goes. */
  isTaxExempt?: true;
  /** Staff set the price of its shipping, so the method's does not apply. */
  isShippingAgreed?: true;
};

export const NO_TAX: ZoneTax = { kind: 'export' };

export type DeliveryColumns = Pick<
  OrderRow,
  | 'delivery_kind'
  | 'delivery_method_id'
  | 'delivery_zone_id'
  | 'delivery_terms'
  | 'slot_start'
  | 'slot_end'
  | 'pays_on_delivery'
>;

/** For an order of the counter or a kiosk. */
export const COLLECTED_AT_ONCE: DeliveryColumns = {
  delivery_kind: 'pickup',
  delivery_method_id: null,
  delivery_zone_id: null,
  delivery_terms: null,
  slot_start: null,
  slot_end: null,
  pays_on_delivery: 0,
};

const NO_TERMS: DeliveryTerms = { name: '', zone: '', time: '', instructions: '' };

/** For the same with no tax. */
export const COLLECTED_TAX_FREE: DeliveryColumns = {
  ...COLLECTED_AT_ONCE,
  delivery_terms: JSON.stringify({ ...NO_TERMS, tax: NO_TAX, isTaxExempt: true }),
};

export const termsOf = ({ delivery_terms: terms }: DeliveryColumns): DeliveryTerms =>
  terms ? (JSON.parse(terms) as DeliveryTerms) : NO_TERMS;

export function deliveryOf(order: DeliveryColumns): OrderDelivery {
  const { slot_start: start, slot_end: end } = order;
  const { name, zone, time, instructions } = termsOf(order);
  return {
    kind: order.delivery_kind,
    methodId: order.delivery_method_id,
    name,
    zone,
    time,
    instructions,
    slot: start && end ? { start: toMoment(start), end: toMoment(end) } : null,
    paysOnDelivery: order.pays_on_delivery === 1,
  };
}
