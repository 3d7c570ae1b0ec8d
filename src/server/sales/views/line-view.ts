import type { Order, OrderItem } from '@shared/api/sales/orders';
import type { Shipment } from '@shared/api/sales/shipments';
import { sumOf } from '@shared/lists/sums';
import { toMajor } from '@shared/money/money';
import { toPercent } from '@shared/money/pricing';
import { parseOptions } from '@server/catalogue/products/product-view';
import { addedUp, byKind, type Portion } from '@server/sales/books/portions';
import type { SaleEntryRow } from '@server/sales/books/tables';
import type { OrderLineRow } from '@server/sales/orders/tables';
import type { LineGoods } from '@server/sales/shipments/goods';

/** What has become of an order's lines. */
interface Progress {
  /** What its completed and pending refunds take back. */
  claimed: Portion[];
  cancelled: Portion[];
  returned: Portion[];
  shipped: Shipment['lines'];
  goods: LineGoods[];
}

export function toOrderItem(
  line: OrderLineRow,
  { claimed, cancelled, returned, shipped, goods }: Progress,
  currency: string,
): OrderItem {
  const own = goods.find(({ line_id }) => line_id === line.id);
  return {
    _id: line.product_id,
    lineId: line.id,
    name: line.name,
    slug: line.slug,
    image: line.image,
    sku: line.sku,
    options: parseOptions(line.options),
    quantity: line.quantity,
    refundedQuantity: sumOf(
      claimed.filter(({ line_id }) => line_id === line.id),
      'quantity',
    ),
    returnedQuantity: returned.find(({ line_id }) => line_id === line.id)?.quantity ?? 0,
    cancelledQuantity: cancelled.find(({ line_id }) => line_id === line.id)?.quantity ?? 0,
    shippedQuantity: sumOf(
      shipped.filter(({ lineId }) => lineId === line.id),
      'quantity',
    ),
    quantityToShip: own?.toShip ?? 0,
    missingQuantity: own?.missing ?? 0,
    expectedOn: own?.expectedOn ?? null,
    weight: line.weight,
    price: toMajor(line.unit_price, currency),
    discount: toMajor(line.discount, currency),
    taxRate: toPercent(line.tax_rate),
    tax: toMajor(line.tax, currency),
  };
}

/** As the order was placed, and then edited. */
export function toShippingTaxes(
  lines: OrderLineRow[],
  sales: SaleEntryRow[],
  currency: string,
): Order['shippingTaxes'] {
  const placed = sales.find(({ cause }) => cause !== 'sale')?.sequence ?? Infinity;
  const ordered = sales.filter(({ cause, sequence }) => sequence < placed || cause === 'edit');
  return addedUp(byKind(lines, ordered).shipping)
    .filter(({ tax }) => tax > 0)
    .map(({ tax_rate, tax }) => ({ taxRate: toPercent(tax_rate), tax: toMajor(tax, currency) }));
}
