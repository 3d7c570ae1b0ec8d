import { PDFiumLibrary } from '@hyzyla/pdfium';
import { expect } from '@playwright/test';
import { readCodes } from './read-barcodes';

/** The coarsest printer that a shop is likely to have: a thermal one. */
const DOTS_PER_INCH = 203;

export interface PdfPage {
  /** Without white space, which a PDF does not hold and a reader only guesses. */
  text: string;
  /** In whole millimetres. */
  size: [number, number];
  /** Draws the page in black and white dots, and decodes one format's barcodes in the picture. */
  scan(format?: 'Code128' | 'EAN13' | 'EAN8' | 'QRCode'): Promise<string[]>;
}

export async function readPdf(bytes: Uint8Array): Promise<PdfPage[]> {
  const document = await (await PDFiumLibrary.init()).loadDocument(bytes);
  return [...document.pages()].map((page) => {
    const { originalWidth, originalHeight } = page.getOriginalSize();
    const millimetres = (points: number) => Math.round((points / 72) * 25.4);
    // Drawing closes the page, so it can be done only once.
    let drawing: ReturnType<typeof page.render> | undefined;
    return {
      text: page.getText().normalize('NFKC').replace(/\s/g, ''),
      size: [millimetres(originalWidth), millimetres(originalHeight)],
      async scan(format = 'Code128') {
        drawing ??= page.render({ scale: DOTS_PER_INCH / 72 });
        const { data, width, height } = await drawing;
        const dots = new Uint8ClampedArray(data.length);
        for (let at = 0; at < data.length; at += 1) dots[at] = data[at] < 128 ? 0 : 255;
        const picture = { data: dots, width, height } as ImageData;
        return readCodes(picture, format);
      },
    };
  });
}

/** Expects the page to say each of these, in this order. */
export function expectPrinted(page: PdfPage, ...phrases: string[]): void {
  let rest = page.text;
  for (const phrase of phrases.map((words) => words.replace(/\s/g, ''))) {
    expect(rest).toContain(phrase);
    rest = rest.slice(rest.indexOf(phrase) + phrase.length);
  }
}
