import { printAddress } from '@shared/addresses/print-address';
import type { Order, OrderItem } from '@shared/api/sales/orders';
import { promisedDay } from '@shared/catalogue/backorders';
import { wordLine } from '@shared/catalogue/word-line';
import { depositOf } from '@shared/orders/paid-by';
import { asksForTransfer, transferDetailsOf } from '@shared/orders/transfer-details';
import { KIND_NAMES, wordSlot } from '@shared/orders/word-delivery';
import { orderLinkPath } from '@shared/text/links';
import { formatDay, formatMoney } from '@shared/words/formats';
import { say, t } from '@shared/words/say';
import { paragraph, shopLink, type Block, type Letterhead } from './letter';

export function nameItem(item: OrderItem, quantity: number): string {
  const { label } = wordLine(item);
  return quantity === 0
    ? t('Part of the price of {item}', { item: label })
    : `${quantity} × ${label}`;
}

export function depositNote(order: Order): string {
  const money = (amount: number): string => formatMoney(amount, order.currency);
  return t('You have paid {paid}, and {balance} is left to pay.', {
    paid: money(depositOf(order)),
    balance: money(order.balance),
  });
}

export function transferOf({ bankDetails }: Letterhead, order: Order): Block[] {
  if (!asksForTransfer(order, bankDetails)) return [];
  if (!bankDetails) return [paragraph(t('Please ask us for our bank details.'))];
  const lines = transferDetailsOf(order, bankDetails);
  return [{ type: 'details', title: t('Pay by bank transfer'), lines }];
}

export function addressOf({ country }: Letterhead, { shippingAddress }: Order): Block[] {
  if (!shippingAddress) return [];
  const lines = printAddress(shippingAddress, country);
  return [{ type: 'details', title: t('Shipping to'), lines }];
}

export const orderLink = ({ publicUrl, linkToken }: Letterhead, order: Order): Block[] =>
  shopLink(publicUrl, t('View your order'), orderLinkPath(order._id, linkToken));

/** When and where the order is delivered or collected, as far as the shop has said. */
export function termsOf({ timeZone, shopName }: Letterhead, { delivery }: Order): Block[] {
  const { name, kind, slot, time, instructions } = delivery;
  const lines = [
    name,
    slot ? wordSlot(slot, timeZone) : time,
    ...instructions.split(/[\r\n]+/),
  ].filter(Boolean);
  return lines.length > 0 || kind !== 'ship'
    ? [
        {
          type: 'details',
          title: say(KIND_NAMES[kind]),
          lines: lines.length > 0 ? lines : [shopName],
        },
      ]
    : [];
}

export function nameAwaited({ today }: Letterhead, item: OrderItem, quantity: number): string {
  const goods = nameItem(item, quantity);
  const day = promisedDay(item.expectedOn, today);
  return day ? t('{goods}, expected on {day}', { goods, day: formatDay(day) }) : goods;
}

export function payLaterNote({ currency, delivery }: Order, due: number): string {
  const amount = formatMoney(due, currency);
  return delivery.kind === 'pickup'
    ? t('Please pay {amount} when you collect it.', { amount })
    : t('Please pay {amount} on delivery.', { amount });
}
