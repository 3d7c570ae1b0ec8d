import { sumOf } from '@shared/lists/sums';
import { asMoney, msg, type Phrase, type Value } from '@shared/words/phrase';
import { amountBy } from '@server/sales/books/refund-rows';
import { holdsDeposit } from '@server/sales/books/standing';
import { isPartlySent, owesOnAccount } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';
import { takesTheRest } from '@server/sales/shipments/what-leaves';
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
  return [
    ...warnOfMoney(standings),
    ...aboutOrders(
      inPart.map(({ order }) => order),
      (orders) => msg('What is missing follows later for {orders}.', { orders }),
    ),
  ];
};

export const warnOfDelivering: Warn = (standings) => [
  ...unshippedParcels(standings),
  ...warnOfMoney(standings),
  ...missingGoods(standings.filter(({ order }) => takesTheRest(order, 'deliver'))),
];

export const warnOfCancelling: Warn = (standings, moneyBack) => [
  ...aboutOrders(standings.map(({ order }) => order).filter(isPartlySent), (orders) =>
    msg('A part of {orders} has left. Only the rest is cancelled.', { orders }),
  ),
  ...handBacks(moneyBack),
];

const aboutOrders = (orders: OrderRow[], word: (orders: Phrase) => Phrase): Phrase[] =>
  orders.length > 0 ? [word(nameOrders(orders))] : [];

const handBacks = (moneyBack: MoneyBack[]): Phrase[] =>
  moneyBack.flatMap(({ order, amount, parts }) => {
    const money = (minor: number): Value => asMoney(minor, order.currency);
    if (holdsDeposit(order) && !isPartlySent(order)) {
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
    .filter(
      ({ order }) =>
        order.payment_status === 'partly_paid' && !order.pays_on_delivery && !owesOnAccount(order),
    )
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

const unshippedParcels = (standings: Standing[]): Phrase[] =>
  aboutOrders(
    standings
      .map(({ order }) => order)
      .filter((order) => order.delivery_kind === 'ship' && takesTheRest(order, 'deliver')),
    (orders) =>
      msg('No shipping e-mail goes out for {orders}. Only Mark shipped sends one.', { orders }),
  );
