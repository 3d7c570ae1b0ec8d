import { formatDay } from '@shared/words/formats';
import { t } from '@shared/words/say';
import type { Order } from '../api/sales/orders';
import { formatMoney } from '../words/formats';

/**
 * Whether to give the customer the shop's account: they chose a transfer, or they owe money that
 * nobody will collect in person, as on account or after an edit.
 */
export function asksForTransfer(order: Order, bankDetails: string): boolean {
  if (order.balance <= 0) return false;
  if (order.paymentMethod === 'Transfer') return true;
  if (bankDetails === '' || order.isTest || order.delivery.paysOnDelivery) return false;
  if (order.dueOn) return true;
  return order.paymentStatus === 'partly_paid' && order.paymentMethod !== 'Counter';
}

/** All that a customer needs to pay an order by bank transfer, on screen and in e-mail. */
export const transferDetailsOf = (order: Order, bankDetails: string): string[] => [
  ...bankDetails.split(/[\r\n]+/),
  t('Amount: {amount}', { amount: formatMoney(order.balance, order.currency) }),
  t('Reference: {number}', { number: order.number }),
  ...(order.dueOn ? [t('Due by {day}', { day: formatDay(order.dueOn) })] : []),
];
