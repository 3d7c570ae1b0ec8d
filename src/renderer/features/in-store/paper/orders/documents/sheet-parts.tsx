import type { ReactNode } from 'react';
import type { Order, OrderItem } from '@shared/api/sales/orders';
import type { ShopInfo } from '@shared/api/store/settings';
import { promisedDay } from '@shared/catalogue/backorders';
import { wordLine } from '@shared/catalogue/word-line';
import { isoDay } from '@shared/time/dates';
import { formatDateTime, formatDay, formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { OrderBarcode } from '../../layout/barcode';

export interface OrderSheetProps {
  order: Order;
  shop: ShopInfo;
}

export function OrderHeading({
  title,
  order,
  shop,
}: OrderSheetProps & { title: string }): ReactNode {
  return (
    <header>
      <div>
        <h1 dir="auto">{shop.name}</h1>
        <p dir="auto">{shop.address}</p>
        <h2>
          {title} · {t('Order #{number}', { number: order.number })}
        </h2>
        <p>{t('Placed {time}', { time: formatDateTime(order.createdAt, shop.timeZone) })}</p>
      </div>
      <OrderBarcode orderNumber={order.number} />
    </header>
  );
}

export function ItemName({ item }: { item: OrderItem }): ReactNode {
  const { parts } = wordLine(item);
  return (
    <>
      <p dir="auto">{item.name}</p>
      {parts.length > 0 && (
        <p className="detail">
          {parts.map((part) => (
            <bdi key={part}>{part}</bdi>
          ))}
        </p>
      )}
    </>
  );
}

/** The cells that a packer reads and ticks. */
export function PackingCells({ item }: { item: OrderItem }): ReactNode {
  return (
    <>
      <td className="tick">
        <span />
      </td>
      <td className="quantity">{formatNumber(item.quantity)}</td>
      <td>
        <ItemName item={item} />
      </td>
      <td className="sku" dir="auto">
        {item.sku}
      </td>
    </>
  );
}

/** A table's head repeats on every page, so `items` says whose page it is. */
export function PackingHeads({ items }: { items: string }): ReactNode {
  return (
    <>
      <th />
      <th className="figure">{t('Qty')}</th>
      <th>{items}</th>
      <th>{t('SKU')}</th>
    </>
  );
}

/** It is part of the table, so that it never stands on a page without the table's head. */
export function ClosingRow({
  columns,
  children,
}: {
  columns: number;
  children: ReactNode;
}): ReactNode {
  return (
    <tr className="closing">
      <td colSpan={columns}>{children}</td>
    </tr>
  );
}

interface ItemsApartProps {
  title: string;
  items: OrderItem[];
  /** With the shop's time zone, it adds the day that an item is expected, unless that has passed. */
  timeZone?: string;
}

function describeWait({ expectedOn }: OrderItem, timeZone: string): string | null {
  const day = promisedDay(expectedOn, isoDay(Date.now(), timeZone));
  return day && t('Expected {day}', { day: formatDay(day) });
}

/** Goods that do not go now. They have no box to tick, so that nobody looks for them. */
export function ItemsApart({ title, items, timeZone }: ItemsApartProps): ReactNode {
  if (items.length === 0) return null;
  return (
    <table className="apart">
      <thead>
        <tr>
          <th colSpan={3}>{title}</th>
        </tr>
      </thead>
      <tbody>
        {items.map((item, position) => (
          <tr key={position}>
            <td className="figure">{formatNumber(item.quantity)}</td>
            <td>
              <ItemName item={item} />
            </td>
            <td className="figure">{timeZone && describeWait(item, timeZone)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
