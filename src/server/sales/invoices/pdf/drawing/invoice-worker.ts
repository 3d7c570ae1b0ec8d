import { initSync, PdfRenderer } from 'takumi-pdf/no-init';
import { loadEveryCatalogue } from '@shared/words/catalogue';
import { inLocale, localeTag } from '@shared/words/locale';
import type { InvoiceContent } from '@server/sales/invoices/tables';
import { textsIn } from './pieces';
import { fontsFor, printable, readPdfFile } from './fonts';
import { layOutInvoice } from './lay-out-invoice';
import css from './sheet.css?raw';

initSync({ module: new Uint8Array(readPdfFile('engine.wasm')) });
await loadEveryCatalogue();

const millimetres = (length: number): number => (length * 96) / 25.4;

/** Draws from the stored content alone, with no clock and no settings, so the bytes never differ. */
export default async function drawInvoice(content: InvoiceContent): Promise<Uint8Array> {
  const { title, body, footer } = inLocale(content.locale, () => layOutInvoice(content));
  const texts = [body, footer].flatMap(textsIn);
  for (const one of texts) one.text = printable(one.text);

  // A renderer that was kept would fall back on the fonts of earlier documents.
  const renderer = new PdfRenderer();
  try {
    return await renderer.render(body, {
      ...fontsFor(texts.map(({ text }) => text).join('')),
      uncoveredText: 'blank',
      css,
      footer,
      size: content.paper,
      margin: { top: millimetres(16), left: millimetres(25), right: millimetres(20) },
      lang: localeTag(content.locale),
      pdfa: '2b',
      metadata: {
        title: printable(title),
        authors: [printable(content.seller.name)],
        creationDate: content.issuedOn,
      },
    });
  } finally {
    renderer.free();
  }
}
