import type { Order, OrderItem } from '@shared/api/sales/orders';
import type { Shipment } from '@shared/api/sales/shipments';
import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import { toMajor } from '@shared/money/money';
import { toPercent } from '@shared/money/pricing';
import { parseOptions } from '@server/catalogue/products/product-view';
import { byKind, type Portion } from '@server/sales/books/portions';
import type { SaleEntryRow } from '@server/sales/books/tables';
import type { OrderLineRow } from '@server/sales/orders/tables';
import type { LineGoods } from '@server/sales/shipments/goods';

/** What has become of an order's lines. */
interface Progress {
  /** What its completed and pending refunds take back. */
  claimed: Portion[];
  cancelled: Portion[];
  shipped: Shipment['lines'];
  goods: LineGoods[];
}

export function toOrderItem(
  line: OrderLineRow,
  { claimed, cancelled, shipped, goods }: Progress,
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

/** As the order was placed: the first entry at each rate. */
export function toShippingTaxes(
  lines: OrderLineRow[],
  sales: SaleEntryRow[],
  currency: string,
): Order['shippingTaxes'] {
  const byRate = groupBy(byKind(lines, sales).shipping, (entry) => String(entry.tax_rate));
  return [...byRate.values()]
    .filter(([{ tax }]) => tax > 0)
    .map(([{ tax_rate, tax }]) => ({ taxRate: toPercent(tax_rate), tax: toMajor(tax, currency) }));
}
