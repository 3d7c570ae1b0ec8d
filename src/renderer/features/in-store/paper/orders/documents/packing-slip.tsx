import type { ReactNode } from 'react';
import type { ShopInfo } from '@shared/api/store/settings';
import { sumOf } from '@shared/lists/sums';
import { isCleared } from '@shared/orders/on-account';
import { depositOf } from '@shared/orders/paid-by';
import { nameMethod, wordSlot } from '@shared/orders/word-delivery';
import { formatMoney } from '@shared/words/formats';
import { localeTag } from '@shared/words/locale';
import { t } from '@shared/words/say';
import { countUnits } from '@renderer/entities/order/count-units';
import { customerOf } from '@renderer/entities/order/order-names';
import type { Packing } from '../packing';
import { linesOf, PostalAddress } from '@renderer/entities/paper/postal-address';
import { ClosingRow, ItemsApart, OrderHeading, PackingCells, PackingHeads } from './sheet-parts';

/** It goes in the parcel, which may be a gift, so it shows no prices but what is to be collected. */
export function PackingSlip({ packing, shop }: { packing: Packing; shop: ShopInfo }): ReactNode {
  const { order, now, follows, sentBefore, tracking } = packing;
  const { delivery, note } = order;
  const address = delivery.kind === 'pickup' ? null : order.shippingAddress;
  const count = countUnits(now);
  const refunded = sumOf(order.orderItems, 'refundedQuantity');
  return (
    <section lang={localeTag()}>
      <OrderHeading title={t('Packing slip')} order={order} shop={shop} />
      <div className="parties">
        <div>
          <h3>{address ? t('Ship to') : t('Collected at the shop by')}</h3>
          {address ? (
            <PostalAddress address={address} lines={linesOf(address, shop)} />
          ) : (
            <p dir="auto">{customerOf(order)}</p>
          )}
        </div>
        {(delivery.name || delivery.slot || delivery.kind === 'local') && (
          <div>
            <h3>{t('Delivery method')}</h3>
            <p dir="auto">{nameMethod(delivery)}</p>
            {delivery.slot && <strong>{wordSlot(delivery.slot, shop.timeZone)}</strong>}
          </div>
        )}
        {tracking && (
          <div>
            <h3>{t('Tracking')}</h3>
            <p dir="auto">{tracking.carrier}</p>
            <p>{tracking.number}</p>
          </div>
        )}
        {!isCleared(order) && <p className="stamp">{describeUnpaid(packing)}</p>}
      </div>
      {note && (
        <div className="note">
          <h3>{t("Customer's note")}</h3>
          <p dir="auto">{note}</p>
        </div>
      )}
      <table>
        <thead>
          <tr>
            <PackingHeads items={t('Items of order #{number}', { number: order.number })} />
          </tr>
        </thead>
        <tbody>
          {now.map((item, position) => (
            <tr key={position}>
              <PackingCells item={item} />
            </tr>
          ))}
          <ClosingRow columns={4}>
            {follows.length + sentBefore.length > 0
              ? t(
                  '{count, plural, one {# item} other {# items}} in this delivery. Thank you for your order.',
                  { count },
                )
              : t(
                  '{count, plural, one {# item} other {# items}} in all{refunded, plural, =0 {} other {, without # refunded}}. Thank you for your order.',
                  { count, refunded },
                )}
          </ClosingRow>
        </tbody>
      </table>
      <ItemsApart title={t('To follow')} items={follows} timeZone={shop.timeZone} />
      <ItemsApart title={t('Sent before')} items={sentBefore} />
    </section>
  );
}

function describeUnpaid({ order, follows, isNextToArrive }: Packing): string {
  const { delivery, balance, dueOnDelivery, currency } = order;
  if (delivery.paysOnDelivery && balance > 0) {
    if (follows.length > 0 && !isNextToArrive) return t('Pay on delivery');
    const due = follows.length > 0 ? dueOnDelivery : balance;
    return t('To pay: {amount}', { amount: formatMoney(due, currency) });
  }
  return depositOf(order) > 0 ? t('Partly paid') : t('Not paid');
}
