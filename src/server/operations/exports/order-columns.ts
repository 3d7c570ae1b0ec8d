/* eslint-disable words/no-bare-text -- Programs read this file, so it is the same in every language. */
import type { Order, OrderItem } from '@shared/api/sales/orders';
import { wordLine } from '@shared/catalogue/word-line';
import { sumOf, sumOver } from '@shared/lists/sums';
import { toMajor, toMinor } from '@shared/money/money';
import { creditedOn, methodOf, tendersOf } from '@shared/orders/paid-by';
import { isoDateTime } from '@shared/time/dates';
import { asCode, type Column } from '@server/platform/sheets/csv/csv-file';

const describeItem = (item: OrderItem): string =>
  `${item.quantity} × ${wordLine(item).label}${item.sku && ` [${item.sku}]`}`;

const returnedItems = ({ orderItems }: Order): string =>
  orderItems
    .filter(({ returnedQuantity }) => returnedQuantity > 0)
    .map((item) => describeItem({ ...item, quantity: item.returnedQuantity }))
    .join('\n');

const shippingTaxIn = ({ shippingTaxes, currency }: Order): number =>
  toMajor(
    sumOver(shippingTaxes, ({ tax }) => toMinor(tax, currency)),
    currency,
  );

const parcelsOf = ({ shipments }: Order): string =>
  shipments
    .flatMap(({ status, tracking }) =>
      tracking && status !== 'called_off' ? `${tracking.carrier} ${tracking.number}`.trim() : [],
    )
    .join('\n');

/** One row an order, so that every amount can be summed. */
export function orderColumns(timeZone: string): Column<Order>[] {
  const onShopClock = (moment: string | null): string | null =>
    moment && isoDateTime(moment, timeZone);

  return [
    ['Order', (order) => order.number],
    ['Placed', (order) => onShopClock(order.createdAt)],
    ['Channel', (order) => order.channel],
    ['Customer', (order) => order.user.name],
    ['E-mail', (order) => order.user.email],
    ['Payment method', methodOf],
    ['Payment status', (order) => order.paymentStatus],
    ['Paid', (order) => onShopClock(order.paidAt)],
    ['Fulfilment status', (order) => order.fulfilmentStatus],
    ['Delivered', (order) => onShopClock(order.deliveredAt)],
    ['Carrier', (order) => order.tracking?.carrier],
    ['Tracking number', (order) => asCode(order.tracking?.number)],
    ['Products', (order) => order.orderItems.map(describeItem).join('\n')],
    ['Units', (order) => sumOf(order.orderItems, 'quantity')],
    ['Currency', (order) => order.currency],
    ['Items', (order) => order.itemsPrice],
    ['Discount', (order) => order.discountPrice],
    ['Shipping', (order) => order.shippingPrice],
    ['Tax', (order) => order.taxPrice],
    ['Total', (order) => order.totalPrice],
    ['Refunded', (order) => order.refundedPrice],
    ['Discount code', (order) => asCode(order.discountCode)],
    ['Prices include tax', (order) => (order.pricesIncludeTax ? 'yes' : 'no')],
    ['Recipient', (order) => order.shippingAddress?.fullName],
    [
      'Address',
      ({ shippingAddress: to }) => [to?.address, to?.address2].filter(Boolean).join(', '),
    ],
    ['City', (order) => order.shippingAddress?.city],
    ['Region', (order) => order.shippingAddress?.region],
    ['Postal code', (order) => asCode(order.shippingAddress?.postalCode)],
    ['Country', (order) => order.shippingAddress?.country],
    ['Phone', (order) => asCode(order.shippingAddress?.phone)],
    ['Sample', (order) => (order.isSample ? 'yes' : 'no')],
    ['Order ID', (order) => asCode(order._id)],
    ['Paid by', (order) => tendersOf(order).join(' + ')],
    ['Balance', (order) => order.balance],
    ['Shipping tax', shippingTaxIn],
    ['Country code', (order) => order.shippingAddress?.countryCode],
    ['Company', (order) => order.shippingAddress?.company],
    ['Delivery', (order) => order.delivery.kind],
    ['Delivery method', (order) => order.delivery.name],
    ['Zone', (order) => order.delivery.zone],
    ['Slot start', (order) => onShopClock(order.delivery.slot?.start ?? null)],
    ['Slot end', (order) => onShopClock(order.delivery.slot?.end ?? null)],
    ['Note', (order) => order.note],
    ['Parcels', (order) => asCode(parcelsOf(order))],
    ['Cancelled', (order) => order.cancelledPrice],
    ['Returned', (order) => order.returnedPrice],
    ['Returned products', returnedItems],
    ['Credited', creditedOn],
    ['Due', (order) => order.dueOn],
  ];
}
