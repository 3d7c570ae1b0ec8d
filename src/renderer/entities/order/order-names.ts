import type { Channel, OrderTab, PaymentStatus } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import { isOnAccount } from '@shared/orders/on-account';
import { depositOf } from '@shared/orders/paid-by';
import { formatMoney } from '@shared/words/formats';
import { msg, type Phrase } from '@shared/words/phrase';
import { t } from '@shared/words/say';

export const TAB_NAMES: Record<OrderTab, Phrase> = {
  toPay: msg('To pay'),
  toPack: msg('To pack'),
  waiting: msg('Waiting|tab of orders'),
  readyOrShipped: msg('Ready or shipped'),
  delivered: msg('Delivered'),
  cancelled: msg('Cancelled'),
};

export const PAYMENT_STATUS_NAMES: Record<PaymentStatus, Phrase> = {
  unpaid: msg('Not paid'),
  pending: msg('Pending'),
  partly_paid: msg('Partly paid'),
  paid: msg('Paid'),
  partly_refunded: msg('Partly refunded'),
  refunded: msg('Refunded'),
};

export const CHANNEL_NAMES: Record<Channel, Phrase> = {
  web: msg('Web shop'),
  kiosk: msg('Kiosk'),
  counter: msg('Counter'),
  desk: msg('Order desk|channel'),
};

/** An order from a kiosk or the counter has no account, and often no name. Any other had one. */
export function customerOf({ user, channel }: Pick<Order, 'user' | 'channel'>): string {
  if (user.name) return user.name;
  if (channel === 'kiosk') return t('Kiosk customer');
  return channel === 'counter' ? t('Walk-in customer') : t('Erased customer');
}

/** For an order that is not fully paid. It has no full stop. */
export function describeOwed(order: Order): string {
  const { number, balance, currency } = order;
  if (isOnAccount(order)) return t('Order {number} is on account', { number });
  return depositOf(order) > 0
    ? t('Order {number} has {amount} left to pay', {
        number,
        amount: formatMoney(balance, currency),
      })
    : t('Order {number} is not paid', { number });
}
