import { pathToFileURL } from 'node:url';
import Tinypool from 'tinypool';
import { invoiceFileName } from '@shared/orders/word-invoice';
import { inLocale } from '@shared/words/locale';
import type { Context } from '@server/platform/context';
import { programFile } from '@server/platform/process/program-file';
import { contentOf, type InvoiceContent, type InvoiceRow } from '@server/sales/invoices/tables';

export interface InvoiceDrawingContext extends Context {
  invoiceDrawer: InvoiceDrawer;
}

export interface InvoiceFile {
  name: string;
  bytes: Uint8Array;
}

export interface InvoiceDrawer {
  draw(invoice: Pick<InvoiceRow, 'content'>): Promise<InvoiceFile>;
  close(): Promise<void>;
}

/** Drawing blocks its thread, so it has a worker that starts with the first PDF and ends when idle. */
export function createInvoiceDrawer(): InvoiceDrawer {
  const pool = new Tinypool({
    filename: pathToFileURL(programFile('out', 'server', 'invoice-worker.js')).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 60_000,
  });
  // However often a customer asks for an invoice, it takes one place in the queue.
  const underWay = new Map<string, Promise<InvoiceFile>>();

  async function drawNow(content: InvoiceContent): Promise<InvoiceFile> {
    const bytes = (await pool.run(content)) as Uint8Array;
    return { name: inLocale(content.locale, () => invoiceFileName(content)), bytes };
  }

  return {
    draw(invoice) {
      const file =
        underWay.get(invoice.content) ??
        drawNow(contentOf(invoice)).finally(() => underWay.delete(invoice.content));
      underWay.set(invoice.content, file);
      return file;
    },
    close: () => pool.destroy(),
  };
}
