import type { Slips } from '@shared/api/sales/shipments';
import { groupBy } from '@shared/lists/group-by';
import type { Context } from '@server/platform/context';
import { inChunks } from '@server/platform/db/query/in-chunks';
import { lockOrders } from '@server/sales/orders/moves';
import type { OrderRow } from '@server/sales/orders/tables';

/** Remembers how much the slips of parcels list. It is no step of an order, and stands in the way of no undo. */
export async function noteSlips({ db }: Context, { slips }: Slips): Promise<void> {
  await inChunks(slips, (chunk) =>
    db.write(async (tx) => {
      const unitsById = new Map(chunk.map(({ orderId, units }) => [orderId, units]));
      const unitsOf = ({ id }: OrderRow): number | null => unitsById.get(id) ?? null;
      const orders = await lockOrders(tx, [...unitsById.keys()]);
      const changed = orders.filter(
        (order) => order.delivery_kind === 'ship' && order.slip_units !== unitsOf(order),
      );
      for (const alike of groupBy(changed, (order) => String(unitsOf(order))).values()) {
        const ids = alike.map(({ id }) => id);
        await tx
          .updateTable('orders')
          .set({ slip_units: unitsOf(alike[0]) })
          .where('id', 'in', ids)
          .execute();
      }
    }),
  );
}
