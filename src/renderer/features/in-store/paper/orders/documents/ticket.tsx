import type { ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import type { ShopInfo } from '@shared/api/store/settings';
import type { Printout } from '@shared/desktop/bridge';
import { amountAsked } from '@shared/orders/paid-by';
import { formatMoney } from '@shared/words/formats';
import { localeTag } from '@shared/words/locale';
import { t } from '@shared/words/say';
import { toDocument } from '@renderer/entities/paper/to-document';
import { loadLanguagesOf, localeOf } from '@renderer/entities/paper/order-locale';
import { ItemName, OrderHeading, type OrderSheetProps } from './sheet-parts';

/** What a kiosk's customer takes to the counter, where its barcode finds the order. */
export async function toTicket(order: Order, shop: ShopInfo): Promise<Printout> {
  await loadLanguagesOf([order]);
  const sheet = { view: <Ticket order={order} shop={shop} />, locale: localeOf(order, shop) };
  return toDocument(t('Ticket {number}', { number: order.number }), 'roll', [sheet]);
}

function Ticket({ order, shop }: OrderSheetProps): ReactNode {
  const total = formatMoney(amountAsked(order), order.currency);
  return (
    <section lang={localeTag()}>
      <p className="pickup-number">{order.number}</p>
      <OrderHeading title={t('Ticket')} order={order} shop={shop} />
      <div className="parties">
        <p className="stamp">
          {order.isPaid ? t('Paid {total}', { total }) : t('Pay {total} at the counter', { total })}
        </p>
      </div>
      <table>
        <tbody>
          {order.orderItems.map((item, position) => (
            <tr key={position}>
              <td className="quantity">{item.quantity}</td>
              <td>
                <ItemName item={item} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
