import { Fragment, type ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import { isOnAccount } from '@shared/orders/on-account';
import { billOf, creditedOn, depositOf } from '@shared/orders/paid-by';
import { priceRowsOf, type PriceRow } from '@shared/orders/price-rows';
import { formatDate, formatMoney, formatPercent } from '@shared/words/formats';
import { localeTag } from '@shared/words/locale';
import { t } from '@shared/words/say';
import { TENDER_NAMES } from '@renderer/entities/order/payment/payment-names';
import { linesOf, PostalAddress } from '@renderer/entities/paper/postal-address';
import { ClosingRow, ItemName, OrderHeading, type OrderSheetProps } from './sheet-parts';

function stampOf(order: Order): string | null {
  if (order.fulfilmentStatus === 'cancelled') return t('Cancelled');
  if (order.paymentStatus === 'refunded') return t('Refunded');
  if (isOnAccount(order)) return t('On account');
  if (depositOf(order) > 0) return t('Partly paid');
  return order.isPaid ? null : t('Not paid');
}

/** Nothing if the order has one rate, added to its prices: the row of tax then says it all. */
function taxByRate({ orderItems, shippingTaxes, pricesIncludeTax }: Order): PriceRow[] {
  const taxes = new Map<number, number>();
  for (const { taxRate, tax } of [...orderItems, ...shippingTaxes]) {
    taxes.set(taxRate, (taxes.get(taxRate) ?? 0) + tax);
  }
  if (taxes.size === 1 && !pricesIncludeTax) return [];
  return [...taxes]
    .sort(([a], [b]) => a - b)
    .map(([rate, tax]) => [t('of which at {rate}', { rate: formatPercent(rate) }), tax]);
}

/** What has come off the total since the order was placed. */
function deductionsOf(order: Order): PriceRow[] {
  const rows: PriceRow[] = [
    [t('Cancelled'), order.cancelledPrice],
    [t('of which tax'), order.cancelledTax],
    [t('Returned'), order.returnedPrice],
    [t('of which tax'), order.returnedTax],
    [t('Credited'), creditedOn(order)],
  ];
  return rows.filter(([, amount]) => amount > 0).map(([label, amount]) => [label, -amount]);
}

export function Receipt({ order, shop }: OrderSheetProps): ReactNode {
  const money = (amount: number): string => formatMoney(amount, order.currency);
  const day = (moment: string): string => formatDate(moment, shop.timeZone);
  const stamp = stampOf(order);
  const deductions = deductionsOf(order);
  const sum = (label: string, amount: number, key = label): ReactNode => (
    <p key={key}>
      <span>{label}</span>
      <span className="figure">{money(amount)}</span>
    </p>
  );

  return (
    <section lang={localeTag()}>
      <OrderHeading title={t('Receipt')} order={order} shop={shop} />
      <div className="parties">
        {order.user.name && (
          <div>
            <h3>{t('Customer')}</h3>
            <p dir="auto">{order.user.name}</p>
            <p dir="auto">{order.user.email}</p>
          </div>
        )}
        {order.shippingAddress && (
          <div>
            <h3>{t('Ship to')}</h3>
            <PostalAddress
              address={order.shippingAddress}
              lines={linesOf(order.shippingAddress, shop)}
            />
          </div>
        )}
        {stamp && <p className="stamp">{stamp}</p>}
      </div>
      <table>
        <thead>
          <tr>
            <th>{t('Items of order #{number}', { number: order.number })}</th>
            <th className="figure">{t('Amount')}</th>
          </tr>
        </thead>
        <tbody>
          {order.orderItems.map((item, position) => (
            <tr key={position}>
              <td>
                <ItemName item={item} />
                <p className="detail">
                  {item.quantity} × {money(item.price)}
                  {item.cancelledQuantity > 0 &&
                    ` · ${t('{count, number} cancelled', { count: item.cancelledQuantity })}`}
                  {item.returnedQuantity > 0 &&
                    ` · ${t('{count, number} returned', { count: item.returnedQuantity })}`}
                </p>
              </td>
              <td className="figure">{money(item.price * item.quantity)}</td>
            </tr>
          ))}
          <ClosingRow columns={2}>
            <div className="sums">
              {priceRowsOf(order, { isShipped: order.shippingAddress !== null }).map((row) =>
                sum(...row),
              )}
              {taxByRate(order).map((row) => sum(...row))}
              <strong>{sum(t('Total'), order.totalPrice)}</strong>
              {deductions.map((row, index) => sum(...row, String(index)))}
              {deductions.length > 0 && <strong>{sum(t('New total'), billOf(order))}</strong>}
              {order.payments.map(({ _id, method, amount, tendered, change, createdAt }) => (
                <Fragment key={_id}>
                  {sum(
                    t('{isVoid, select, true {Voided} other {Paid}} {day}, {method}', {
                      isVoid: amount < 0,
                      day: day(createdAt),
                      method: TENDER_NAMES[method],
                    }),
                    amount,
                  )}
                  {tendered !== null && sum(t('Tendered'), tendered)}
                  {change !== null && sum(t('Change|money'), change)}
                </Fragment>
              ))}
              {order.refunds.map(
                ({ _id, amount: total, parts, completedAt, status }) =>
                  status === 'completed' &&
                  total > 0 &&
                  completedAt &&
                  parts.map(({ method, amount }) =>
                    sum(
                      t('Refunded {day}, {method}', {
                        day: day(completedAt),
                        method: TENDER_NAMES[method],
                      }),
                      -amount,
                      _id + method,
                    ),
                  ),
              )}
              {depositOf(order) > 0 && <strong>{sum(t('Left to pay'), order.balance)}</strong>}
              {order.balance < 0 && <strong>{sum(t('To be paid back'), -order.balance)}</strong>}
            </div>
          </ClosingRow>
        </tbody>
      </table>
    </section>
  );
}
