import { Readable } from 'node:stream';
import type { Viewer } from '@server/platform/access/callers';
import type { Reader } from '@server/platform/db/database';
import { notFound } from '@server/platform/errors/refusal';
import type { InvoiceRow } from '@server/sales/invoices/tables';
import type { OrderRow } from '@server/sales/orders/tables';
import { maySee } from '@server/sales/views/find-orders';
import type { InvoiceDrawingContext } from './invoice-drawer';

/** To anyone who may not see its order, it does not exist. */
export async function getInvoiceFor(
  db: Reader,
  id: string,
  viewer: Viewer,
): Promise<{ invoice: InvoiceRow; order: OrderRow }> {
  const invoice = await db
    .selectFrom('invoices')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  const order =
    invoice &&
    (await db
      .selectFrom('orders')
      .selectAll()
      .where('id', '=', invoice.order_id)
      .executeTakeFirst());
  if (!order || !maySee(viewer, order)) throw notFound('invoice');
  return { invoice, order };
}

/** A ZIP file with a PDF for each, as bookkeeping programs take them. It is drawn as it is read. */
export async function zipInvoices(shop: InvoiceDrawingContext, ids: string[]): Promise<Readable> {
  const invoices = await shop.db.read
    .selectFrom('invoices')
    .select('content')
    .where('id', 'in', ids)
    .orderBy('number')
    .execute();
  if (invoices.length < new Set(ids).size) throw notFound('invoice');

  // Its build for Node declares a `require`, which clashes with the one in the desktop app's bundle.
  const { Zip, ZipPassThrough } = await import('fflate/browser');
  const written: Uint8Array[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    written.push(part);
  });
  async function* parts(): AsyncGenerator<Uint8Array> {
    // One at a time, so that a customer's download waits for one invoice and not for all.
    for (const invoice of invoices) {
      const { name, bytes } = await shop.invoiceDrawer.draw(invoice);
      const entry = new ZipPassThrough(name);
      zip.add(entry);
      entry.push(bytes, true);
      yield* written.splice(0);
    }
    zip.end();
    yield* written;
  }
  return Readable.from(parts(), { objectMode: false });
}
