import type {
  Channel,
  DeliveryKind,
  FulfilmentStatus,
  OrderEventName,
  PaymentMethod,
  PaymentStatus,
} from '@shared/api/sales/order-terms';
import type { Discount } from '@shared/money/pricing';
import type { Language } from '@shared/words/languages';
import type { Flag } from '@server/platform/db/tables';
import type { StampColumns } from '@server/platform/requests/author';

export interface OrderRow {
  id: string;
  number: number;
  channel: Channel;
  language: Language;
  /** The account that may see it. */
  user_id: string | null;
  customer_id: string | null;
  customer_name: string;
  customer_email: string;
  /** See orderSearchText. */
  search_text: string;
  /** JSON. Null if the goods are collected. */
  shipping_address: string | null;
  /** JSON. See FormerCountry. Null if its country never changed. */
  former_countries: string | null;
  /** JSON. Null if it has none of its own. */
  billing_address: string | null;
  /** At the counter or a kiosk it is `pickup`, with no method. */
  delivery_kind: DeliveryKind;
  /** The method and its zone may since have been deleted. */
  delivery_method_id: string | null;
  delivery_zone_id: string | null;
  /** JSON. See DeliveryTerms. */
  delivery_terms: string | null;
  slot_start: number | null;
  slot_end: number | null;
  /** Set if it is packed unpaid, and paid when it is handed over. */
  pays_on_delivery: Flag;
  customer_note: string;
  /** The units on its last packing slip, if that left some out. Null again once the order has moved. */
  slip_units: number | null;
  payment_method: PaymentMethod;
  payment_status: PaymentStatus;
  /** A copy of what follows from its shipments, as is `delivered_at`. */
  fulfilment_status: FulfilmentStatus;
  currency: string;
  items_price: number;
  /** The code may since have been deleted. */
  discount_id: string | null;
  discount_code: string | null;
  /** JSON. See OrderDiscount. Null if it has none, or was placed before these were kept. */
  discount_terms: string | null;
  discount_price: number;
  /** Set if the items' price holds the tax, which is then not added to it. */
  prices_include_tax: Flag;
  shipping_price: number;
  tax_price: number;
  total_price: number;
  /** What is owed. Like the payment status, it is a copy of what follows from the books. */
  balance: number;
  /** Set by terms or by an invoice. From then on it counts as sold, paid or not. */
  due_on: string | null;
  is_invoiced: Flag;
  /** Set once it has had an edit or a return. */
  is_changed: Flag;
  is_sample: Flag;
  created_at: number;
  paid_at: number | null;
  delivered_at: number | null;
  /** Set while pending refunds cover all the goods, which must then stay in the shop. */
  is_cancelling: Flag;
  /** Set while PayPal has frozen or taken back its payment. The goods must then stay too. */
  is_disputed: Flag;
  /** Set while it has a `hold_reason` and goods to send. */
  is_on_hold: Flag;
  /** Why staff stopped it, which only they see. Null unless they did. Cancelling keeps it, for an undo. */
  hold_reason: string | null;
  /** Paid in PayPal's sandbox, with pretend money. */
  is_test: Flag;
  /** The latest step that changed the order and still stands. Only that one can be undone. */
  last_step_id: string;
  /** When it last began to wait for its payment. */
  waits_since: number;
  /** Set if it was to be paid online at checkout, and so waits less long. */
  pays_online: Flag;
}

/** What an edit works the discount out by. Amounts are in minor units. */
export interface OrderDiscount extends Discount {
  /** Of the items' price. */
  minimum: number;
}

/** A custom line has a name and a price that staff typed. */
export type LineKind = 'product' | 'custom' | 'shipping';

export interface OrderLineRow {
  id: string;
  order_id: string;
  position: number;
  kind: LineKind;
  /** The product may since have been deleted. Empty for shipping. */
  product_id: string;
  name: string;
  slug: string;
  image: string;
  sku: string;
  category: string;
  /** JSON: `[{name, value}]`. */
  options: string;
  /** Of one unit, in grams. */
  weight: number;
  unit_price: number;
  /** Zero once an edit has removed it. */
  quantity: number;
  discount: number;
  /** What the whole line cost after its discount, without tax. */
  net: number;
  /** Zero for shipping, whose sale entries have its rates. */
  tax_rate: number;
  tax: number;
  /** Set on the new goods of an exchange. They keep their price, and take no part of the order's discount. */
  is_replacement: Flag;
}

export interface OrderEventRow extends StampColumns {
  id: string;
  order_id: string;
  move: OrderEventName;
  from_status: PaymentStatus | FulfilmentStatus | null;
  to_status: PaymentStatus | FulfilmentStatus | null;
  /** Shown as it is: a person's note or reason, or a sentence that an earlier version stored. */
  detail: string;
  /** What the shop itself has to say, as a stored phrase. It takes the place of `detail`. */
  phrase: string | null;
  /** Shared by all that one request did, to however many orders. */
  step_id: string;
  /** The order's last step before this one. */
  previous_step_id: string | null;
}

declare module '@server/platform/db/tables' {
  interface Tables {
    orders: OrderRow;
    order_lines: OrderLineRow;
    order_events: OrderEventRow;
  }
}
