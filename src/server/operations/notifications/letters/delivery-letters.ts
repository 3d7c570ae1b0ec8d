import type { Order, OrderItem } from '@shared/api/sales/orders';
import type { Shipment } from '@shared/api/sales/shipments';
import { unitsIn } from '@shared/orders/count-units';
import { depositOf } from '@shared/orders/paid-by';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { paragraph, type Block, type Letter, type Letterhead } from './letter';
import {
  addressOf,
  depositNote,
  nameAwaited,
  nameItem,
  orderLink,
  payLaterNote,
  termsOf,
  transferOf,
} from './order-blocks';

/** For the parcels that left in one step. */
export function shippedLetter(head: Letterhead, order: Order, parcels: Shipment[]): Letter {
  const { number } = order;
  const shop = head.shopName;
  const [subject, heading, sentence] = isAllOf(order, parcels)
    ? [
        t('Your order {number} from {shop} has shipped', { number, shop }),
        t('Your order is on its way'),
        t('We have shipped order {number}.', { number }),
      ]
    : [
        t('A part of your order {number} from {shop} has shipped', { number, shop }),
        t('A part of your order is on its way'),
        t('We have shipped these items of order {number}.', { number }),
      ];
  return {
    subject,
    heading,
    blocks: [
      paragraph(sentence),
      ...parcels.flatMap(trackingOf),
      ...owedOn(head, order),
      ...goodsIn(head, order, parcels),
      ...addressOf(head, order),
      ...orderLink(head, order),
    ],
  };
}

export function outForDeliveryLetter(head: Letterhead, order: Order, parcels: Shipment[]): Letter {
  const { number, delivery } = order;
  // After a failed delivery it goes out again, and the slot that was booked is past.
  const leftAt = parcels[0]?.shippedAt ?? '';
  const slot = delivery.slot && delivery.slot.end > leftAt ? delivery.slot : null;
  return {
    subject: t('Your order {number} from {shop} is out for delivery', {
      number,
      shop: head.shopName,
    }),
    heading: t('Your order is out for delivery'),
    blocks: [
      paragraph(
        isAllOf(order, parcels)
          ? t('Our driver is on the way with order {number}.', { number })
          : t('Our driver is on the way with these items of order {number}.', { number }),
      ),
      ...owedOn(head, order),
      ...termsOf(head, { ...order, delivery: { ...delivery, slot, time: '' } }),
      ...goodsIn(head, order, parcels),
      ...addressOf(head, order),
      ...orderLink(head, order),
    ],
  };
}

export function readyLetter(head: Letterhead, order: Order): Letter {
  const { number, delivery } = order;
  const rows = toSendOf(order).map((item) => ({ label: nameItem(item, item.quantityToShip) }));
  return {
    subject: t('Your order {number} at {shop} is ready to collect', {
      number,
      shop: head.shopName,
    }),
    heading: t('Your order is ready to collect'),
    blocks: [
      paragraph(t('Please give the number {number} when you collect it.', { number })),
      ...owedOn(head, order),
      ...termsOf(head, { ...order, delivery: { ...delivery, time: '' } }),
      { type: 'rows', rows },
      ...orderLink(head, order),
    ],
  };
}

const toSendOf = ({ orderItems }: Order): OrderItem[] =>
  orderItems.filter(({ quantityToShip }) => quantityToShip > 0);

const isAllOf = ({ orderItems }: Order, parcels: Shipment[]): boolean =>
  orderItems.every((item) => unitsIn(parcels, item) === item.shippedQuantity + item.quantityToShip);

/** What the parcels hold, and what follows. */
function goodsIn(head: Letterhead, order: Order, parcels: Shipment[]): Block[] {
  const rows = order.orderItems.flatMap((item) => {
    const units = unitsIn(parcels, item);
    return units > 0 ? { label: nameItem(item, units) } : [];
  });
  const lines = toSendOf(order).map((item) => nameAwaited(head, item, item.quantityToShip));
  const toCome: Block[] =
    lines.length > 0 ? [{ type: 'details', title: t('Still to come'), lines }] : [];
  return [{ type: 'rows', rows }, ...toCome];
}

function owedOn(head: Letterhead, order: Order): Block[] {
  const { balance, dueOnDelivery, currency, delivery } = order;
  // What is owed on account is not collected at the door.
  if (dueOnDelivery <= 0) return order.dueOn ? transferOf(head, order) : [];
  if (delivery.paysOnDelivery) return [paragraph(payLaterNote(order, dueOnDelivery))];
  if (depositOf(order) > 0) return [paragraph(depositNote(order)), ...transferOf(head, order)];
  if (order.paymentMethod === 'Transfer' || delivery.kind === 'ship')
    return transferOf(head, order);
  return [paragraph(t('{amount} is left to pay.', { amount: formatMoney(balance, currency) }))];
}

function trackingOf({ tracking }: Shipment): Block[] {
  if (!tracking) return [];
  const { carrier, number, url } = tracking;
  const details: Block = {
    type: 'details',
    title: t('Tracking number'),
    lines: [`${carrier} ${number}`.trim()],
  };
  return url ? [details, { type: 'link', label: t('Track your parcel'), url }] : [details];
}
