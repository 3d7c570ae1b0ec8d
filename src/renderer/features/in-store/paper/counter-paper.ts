import type { Order } from '@shared/api/sales/orders';
import type { ShopInfo } from '@shared/api/store/settings';
import { platform } from '@renderer/lib/platform/current';
import { paperFor } from '@renderer/entities/paper/print-choices';
import { packingOf } from './orders/packing';

// A customer is waiting, so these ask nothing: they use the paper that the device remembers.

export async function printTillReceipt(order: Order, shop: ShopInfo): Promise<boolean> {
  const { toPrintout } = await import('./orders/documents/printout');
  const paper = paperFor('till', shop);
  return platform.print(
    await toPrintout({
      kind: 'receipts',
      paper,
      shop,
      picked: [],
      packings: [packingOf(order, { isAlone: true })],
    }),
  );
}

export async function printCommandSheet(shop: ShopInfo): Promise<boolean> {
  const { toCommandSheet } = await import('./command-sheet');
  return platform.print(toCommandSheet(paperFor('sheets', shop), shop.currency));
}
