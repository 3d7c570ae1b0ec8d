import { groupBy } from '@shared/lists/group-by';
import { sumOf } from '@shared/lists/sums';
import { msg, type Phrase } from '@shared/words/phrase';
import { loadHolds } from '@server/catalogue/stock/holding/holds';
import { lockProductsOf } from '@server/catalogue/stock/holding/order-stock';
import type { Transaction } from '@server/platform/db/database';
import type { OrderRow } from '@server/sales/orders/tables';
import { loadGoods } from './goods';
import { loadAllShipments, loadContents } from './shipment-rows';

/**
 * Names those of the locked orders whose called-off goods cannot count as sent again. Goods on
 * backorder go to the oldest order when they come back, and may have left with it since.
 */
export async function reclaimCalledOff(
  tx: Transaction,
  orders: OrderRow[],
  stepId: string,
): Promise<Map<string, Phrase>> {
  const obstacles = new Map<string, Phrase>();
  const short = (await lockProductsOf(tx, orders)).filter(({ shortfall }) => shortfall > 0);
  if (short.length === 0) return obstacles;

  const holdsOf = await loadHolds(tx, short);
  const onHand = new Map(
    short
      .filter(({ id }) => holdsOf(id).some((hold) => hold.is_backordered))
      .map(({ id, shortfall }) => [id, sumOf(holdsOf(id), 'units') - shortfall]),
  );
  const calledOff = (await loadAllShipments(tx, orders)).filter(
    ({ called_off_step_id }) => called_off_step_id === stepId,
  );
  const contents = groupBy(await loadContents(tx, calledOff), ({ line_id }) => line_id);
  const goodsOf = await loadGoods(tx, orders);
  for (const order of orders) {
    const needs = goodsOf(order).map(({ line_id, product_id, name, toShip }) => {
      const units = Math.min(sumOf(contents.get(line_id) ?? [], 'quantity'), toShip);
      return { product_id, name, left: (onHand.get(product_id) ?? Infinity) - units };
    });
    const gone = needs.find(({ left }) => left < 0);
    if (gone) {
      const { number } = order;
      const { name } = gone;
      obstacles.set(
        order.id,
        msg('The {name} that came back from order {number} is no longer in the shop', {
          name,
          number,
        }),
      );
    } else for (const { product_id, left } of needs) onHand.set(product_id, left);
  }
  return obstacles;
}
