import type { ReactNode } from 'react';
import type { Order } from '@shared/api/sales/orders';
import type { ShopInfo } from '@shared/api/store/settings';
import { inLocale, localeTag } from '@shared/words/locale';
import { rich } from '@renderer/lib/language/rich';
import type { LabelLayout } from '@renderer/entities/paper/paper-kinds';
import { OrderBarcode } from '../../layout/barcode';
import { LabelGrid } from '../../layout/label-grid';
import { localeOf } from '@renderer/entities/paper/order-locale';
import { linesOf, PostalAddress } from '@renderer/entities/paper/postal-address';

interface AddressLabelsProps {
  orders: Order[];
  shop: ShopInfo;
  layout: LabelLayout;
}

/** What the padding and the foot take of a label, in millimetres. See paper.css. */
const TAKEN = { width: 10, height: 30 };
const LINE_HEIGHT = 1.3;
const WIDE_CHARACTER = /[\u2E80-\uD7FF\uFF00-\uFF60]/g;

/** A label cannot grow and a printout runs no script, so the size comes from a cautious estimate. */
function fontSizeFor(lines: string[], { width, height }: LabelLayout): number {
  const ems = lines.map((line) => line.replace(WIDE_CHARACTER, '..').length * 0.7);
  const fits = (size: number): boolean => {
    const rows = ems.reduce((sum, em) => sum + Math.ceil((em * size) / (width - TAKEN.width)), 0);
    return rows * size * LINE_HEIGHT <= height - TAKEN.height;
  };
  let size = height > width ? 7 : 5;
  while (size > 1 && !fits(size)) size -= 0.25;
  return size;
}

export function AddressLabels({ orders, shop, layout }: AddressLabelsProps): ReactNode {
  // Orders of several languages share a sheet, so each label gets its words here and now.
  function labelOf({ _id, number, shippingAddress }: Order): ReactNode {
    if (!shippingAddress) return null;
    const lines = linesOf(shippingAddress, shop);
    return (
      <article key={_id} lang={localeTag()}>
        <div style={{ fontSize: `${fontSizeFor(lines, layout)}mm` }}>
          <PostalAddress address={shippingAddress} lines={lines} />
        </div>
        <div className="sender">
          <div>
            <strong>{rich('From {shop}', { shop: <bdi>{shop.name}</bdi> })}</strong>
            <p dir="auto">{shop.address}</p>
          </div>
          <OrderBarcode orderNumber={number} />
        </div>
      </article>
    );
  }

  return (
    <LabelGrid layout={layout}>
      {orders.map((order) => inLocale(localeOf(order, shop), () => labelOf(order)))}
    </LabelGrid>
  );
}
