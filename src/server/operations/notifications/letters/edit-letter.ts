import type { Order } from '@shared/api/sales/orders';
import { depositOf, owedBack } from '@shared/orders/paid-by';
import { formatDay, formatMoney } from '@shared/words/formats';
import type { Words } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import { paragraph, type Letter, type Letterhead } from './letter';
import {
  addressOf,
  depositNote,
  orderLink,
  payLaterNote,
  termsOf,
  transferOf,
} from './order-blocks';
import { backordersOf, itemsAndSums } from './order-letters';
/** `changes` has a line for each thing that the edit changed. The rest is the order as it is now. */
export function editLetter(head: Letterhead, order: Order, changes: Words): Letter {
  const { number } = order;
  return {
    subject: t('Your order {number} at {shop} has changed', { number, shop: head.shopName }),
    heading: t('We changed your order'),
    blocks: [
      { type: 'details', title: t('What has changed'), lines: say(changes).split('\n') },
      ...balanceNote(order).map((note) => paragraph(note)),
      ...transferOf(head, order),
      ...itemsAndSums(order),
      ...backordersOf(head, order),
      ...termsOf(head, order),
      ...addressOf(head, order),
      ...orderLink(head, order),
    ],
  };
}

function balanceNote(order: Order): string[] {
  const money = (amount: number): string => formatMoney(amount, order.currency);
  if (owedBack(order) > 0)
    return [t('We owe you {amount}, and will pay it back.', { amount: money(owedBack(order)) })];
  if (order.balance <= 0) return [t('There is nothing to pay.')];
  if (order.delivery.paysOnDelivery) return [payLaterNote(order, order.balance)];
  const amount = money(order.balance);
  if (order.dueOn)
    return [t('Please pay {amount} by {day}.', { amount, day: formatDay(order.dueOn) })];
  return [depositOf(order) > 0 ? depositNote(order) : t('Please pay {amount}.', { amount })];
}
