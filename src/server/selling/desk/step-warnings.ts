import { IN_SHOP_STATUSES } from '@shared/api/sales/order-terms';
import { sumOf } from '@shared/lists/sums';
import { asMoney, msg, type Phrase, type Value } from '@shared/words/phrase';
import { amountBy } from '@server/sales/books/refund-rows';
import type { MoneyBack } from '@server/selling/cancelling/cancel-many';
import { nameOrders } from '@server/store/activity/wording';
import type { Standing } from './standing';

/** What a preview has to say about the orders that its step would take. */
export type Warn = (standings: Standing[], moneyBack: MoneyBack[]) => Phrase[];

const warnOfMoney = (standings: Standing[]): Phrase[] => [
  ...balancesLeft(standings),
  ...failedRefunds(standings),
];

export const warnOfShipping = (standings: Standing[]): Phrase[] => [
  ...warnOfMoney(standings),
  ...missingGoods(standings),
];

export const warnOfShippingInPart: Warn = (standings) => {
  const inPart = standings.filter(({ goods }) => sumOf(goods, 'missing') > 0);
  const orders = inPart.length > 0 && nameOrders(inPart.map(({ order }) => order));
  return [
    ...warnOfMoney(standings),
    ...(orders ? [msg('What is missing follows later for {orders}.', { orders })] : []),
  ];
};

export const warnOfDelivering: Warn = (standings) => [
  ...unshippedParcels(standings),
  ...warnOfShipping(standings),
];

export const warnOfCancelling: Warn = (_standings, moneyBack) =>
  moneyBack.flatMap(({ order, amount, parts }) => {
    const money = (minor: number): Value => asMoney(minor, order.currency);
    if (order.payment_status === 'partly_paid') {
      return msg('Order {number} has a deposit of {amount}, which goes back.', {
        number: order.number,
        amount: money(amount),
      });
    }
    const byHand = amount - amountBy('paypal', parts);
    return byHand > 0 && byHand < amount
      ? msg(
          'PayPal refunds only a part of order {number}. Give back the other {amount} yourself, once PayPal has confirmed.',
          { number: order.number, amount: money(byHand) },
        )
      : [];
  });

const balancesLeft = (standings: Standing[]): Phrase[] =>
  standings
    .filter(({ order }) => order.payment_status === 'partly_paid')
    .map(({ order }) =>
      msg('Order {number} is only partly paid: {balance} is left to pay.', {
        number: order.number,
        balance: asMoney(order.balance, order.currency),
      }),
    );

export const missingGoods = (standings: Standing[]): Phrase[] =>
  standings.flatMap(({ order: { number }, goods }) =>
    goods
      .filter(({ missing }) => missing > 0)
      .map(({ missing, name }) =>
        msg('Order {number} is short of {missing, number} × {name}.', { number, missing, name }),
      ),
  );

/** An order whose refund failed is paid and open like any other, though someone meant to stop it. */
const failedRefunds = (standings: Standing[]): Phrase[] =>
  standings
    .filter(({ refunds }) => refunds.at(-1)?.status === 'failed')
    .map(({ order }) =>
      msg('Order {number} was to be refunded, which did not go through.', { number: order.number }),
    );

function unshippedParcels(standings: Standing[]): Phrase[] {
  const parcels = standings
    .map(({ order }) => order)
    .filter(
      (order) => order.shipping_address && IN_SHOP_STATUSES.includes(order.fulfilment_status),
    );
  return parcels.length === 0
    ? []
    : [
        msg('No shipping e-mail goes out for {orders}. Only Mark shipped sends one.', {
          orders: nameOrders(parcels),
        }),
      ];
}
