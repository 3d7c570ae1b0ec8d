import type { Tender } from '@shared/api/sales/order-terms';
import type { Deadline, Order } from '@shared/api/sales/orders';
import type { Refund } from '@shared/api/sales/refunds';
import { isOnAccount } from '@shared/orders/on-account';
import { depositOf, owedBack } from '@shared/orders/paid-by';
import { priceRowsOf, type PriceRow } from '@shared/orders/price-rows';
import { formatDate, formatDateTime, formatDay, formatMoney } from '@shared/words/formats';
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

export function confirmationLetter(
  head: Letterhead,
  order: Order,
  deadline: Deadline | null,
): Letter {
  const time = (at: string): string => `${formatDateTime(at, head.timeZone)} (${head.timeZone})`;
  const placed = time(order.createdAt);
  const warning =
    deadline && t('If it is not paid by {time}, it is cancelled.', { time: time(deadline.payBy) });
  return {
    subject: t('Your order {number} at {shop}', { number: order.number, shop: head.shopName }),
    heading: t('Thank you for your order'),
    blocks: [
      paragraph(
        t('We received order {number} on {time}.', { number: order.number, time: placed }),
        paymentNote(order),
      ),
      ...transferOf(head, order),
      ...(warning ? [paragraph(warning)] : []),
      ...itemsAndSums(order),
      ...backordersOf(head, order),
      ...termsOf(head, order),
      ...addressOf(head, order),
      ...(order.note
        ? [
            {
              type: 'details',
              title: t('Your note'),
              lines: order.note.split(/[\r\n]+/),
            } satisfies Block,
          ]
        : []),
      ...orderLink(head, order),
    ],
  };
}

export function linkLetter(head: Letterhead, order: Order): Letter {
  const { number, balance, currency } = order;
  const invitation =
    balance > 0
      ? t('{amount} is left to pay for order {number}. With this link you can follow and pay it.', {
          amount: formatMoney(balance, currency),
          number,
        })
      : t('With this link you can follow order {number}.', { number });
  return {
    subject: t('Link to your order {number} at {shop}', { number, shop: head.shopName }),
    heading: t('Your order {number}', { number }),
    blocks: [
      paragraph(invitation),
      ...orderLink(head, order),
      ...transferOf(head, order),
      paragraph(t('Anyone who has the link can see your order, so keep it to yourself.')),
    ],
  };
}

export function itemsAndSums(order: Order): Block[] {
  const money = (amount: number): string => formatMoney(amount, order.currency);
  const items = order.orderItems.map((item) => ({
    label: nameItem(item, item.quantity),
    amount: money(item.price * item.quantity),
  }));
  const sums = [
    ...priceRowsOf(order, {
      isShipped: order.delivery.kind !== 'pickup' || order.shippingPrice > 0,
    }).map(([label, sum]) => ({
      label,
      amount: money(sum),
    })),
    { label: t('Total'), amount: money(order.totalPrice), isTotal: true },
  ];
  return [
    { type: 'rows', rows: items },
    { type: 'rows', rows: sums },
  ];
}

export function backordersOf(head: Letterhead, { isWaitingForGoods, orderItems }: Order): Block[] {
  const lines = orderItems
    .filter(({ missingQuantity }) => missingQuantity > 0)
    .map((item) => nameAwaited(head, item, item.missingQuantity));
  return isWaitingForGoods ? [{ type: 'details', title: t('On backorder'), lines }] : [];
}

export function refundLetter(head: Letterhead, order: Order, refund: Refund): Letter {
  const money = (amount: number): string => formatMoney(amount, order.currency);
  const items = refund.lines.flatMap(({ position, quantity, amount }) => {
    const item = order.orderItems[position];
    return item ? [{ label: nameItem(item, quantity), amount: money(amount) }] : [];
  });
  const { shippingAmount, taxAmount, depositAmount, overpaidAmount, creditedAmount } = refund;
  const isForGoods = depositAmount === 0 && overpaidAmount !== refund.amount;
  const sums: (PriceRow | false)[] = [
    shippingAmount > 0 && [t('Shipping'), shippingAmount],
    isForGoods && [t('Tax'), taxAmount],
    depositAmount > 0 && [t('Deposit'), depositAmount],
    overpaidAmount > 0 && [t('Overpaid'), overpaidAmount],
    creditedAmount > 0 && [t('Taken off the balance'), -creditedAmount],
  ];
  const rows = [
    ...items,
    ...sums.filter((row) => row !== false).map(([label, sum]) => ({ label, amount: money(sum) })),
    { label: t('Refunded'), amount: money(refund.amount), isTotal: true },
  ];
  const owed = owedBack(order);
  const day = formatDate(refund.completedAt ?? refund.createdAt, head.timeZone);
  return {
    subject: t('Refund for your order {number} at {shop}', {
      number: order.number,
      shop: head.shopName,
    }),
    heading: t('We refunded {amount}', { amount: money(refund.amount) }),
    blocks: [
      paragraph(
        t('This refund for order {number} was made on {day}.', { number: order.number, day }),
        wayBack(refund, order),
      ),
      ...(order.fulfilmentStatus === 'cancelled' ? [paragraph(t('The order is cancelled.'))] : []),
      ...(owed > 0 ? [paragraph(t('We still owe you {amount}.', { amount: money(owed) }))] : []),
      ...(refund.reason ? [paragraph(t('Reason: {reason}', { reason: refund.reason }))] : []),
      { type: 'rows', rows },
      ...orderLink(head, order),
    ],
  };
}

function wayBack({ parts }: Refund, { isTest, currency }: Order): string {
  if (isTest) return t('The order was a test, so no real money goes back.');
  const sentences = parts.map(({ method, amount }) =>
    wayBackBy(method, parts.length === 1, formatMoney(amount, currency)),
  );
  return sentences.join(' ');
}

function wayBackBy(tender: Tender, isAll: boolean, amount: string): string {
  switch (tender) {
    case 'paypal':
      return t(
        '{isAll, select, true {It} other {{amount}}} goes back through PayPal to the account or card you paid with, which can take some days.',
        { isAll, amount },
      );
    case 'cash':
      return t('{isAll, select, true {It} other {{amount}}} was paid out in cash.', {
        isAll,
        amount,
      });
    case 'terminal':
      return t(
        '{isAll, select, true {It} other {{amount}}} goes back to your card, which can take some days.',
        { isAll, amount },
      );
    case 'transfer':
      return t(
        '{isAll, select, true {It} other {{amount}}} goes back by bank transfer, which can take some days.',
        { isAll, amount },
      );
  }
}

function paymentNote(order: Order): string {
  if (order.paidAt) return t('It is paid.');
  if (isOnAccount(order) && order.dueOn) {
    const amount = formatMoney(order.balance, order.currency);
    return t('Please pay {amount} by {day}.', { amount, day: formatDay(order.dueOn) });
  }
  if (depositOf(order) > 0) return depositNote(order);
  if (order.delivery.paysOnDelivery) return payLaterNote(order, order.balance);
  if (order.paymentMethod === 'Counter') return t('Please pay for it at the counter.');
  if (order.paymentMethod === 'Transfer') return t('Please pay for it by bank transfer.');
  // A shopper who chose to pay online is usually doing so while this is sent.
  return t('If you have not paid yet, please do so soon.');
}
