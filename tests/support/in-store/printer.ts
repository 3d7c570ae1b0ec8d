import { expect, type ElectronApplication, type Page } from '@playwright/test';
import type { RunningShop } from '../browser/running-shop';
import { readPdf, type PdfPage } from './read-pdf';

const LAYOUT_MS = 45_000;

/**
 * Stands in for the system's print dialog, with one that always prints to PDF. Call it once the
 * screen is loaded. It gives a function that waits for the next printout and reads its pages.
 */
export async function capturePrinting({ host }: RunningShop): Promise<() => Promise<PdfPage[]>> {
  const takePdf = await (host.app ? captureOnDesktop(host.app) : captureInBrowser(host.page));
  return async () => {
    let pdf: Buffer | undefined;
    await expect(async () => {
      pdf = await takePdf();
      expect(pdf, 'a printout').toBeDefined();
    }).toPass({ timeout: LAYOUT_MS });
    return readPdf(pdf as Buffer);
  };
}

async function captureOnDesktop(app: ElectronApplication) {
  const printed = await app.evaluateHandle(({ app }) => {
    const pdfs: string[] = [];
    app.on('web-contents-created', (_event, contents) => {
      contents.print = async (_options, done) => {
        pdfs.push((await contents.printToPDF({ preferCSSPageSize: true })).toString('base64'));
        done?.(true, '');
      };
    });
    return pdfs;
  });
  return async () => {
    const pdf = await printed.evaluate((pdfs) => pdfs.shift());
    return pdf ? Buffer.from(pdf, 'base64') : undefined;
  };
}

/** Gives the function that takes the next document which a browser has printed, if there is one. */
export async function catchDocuments(page: Page): Promise<() => Promise<string | undefined>> {
  const printed = await page.evaluateHandle(() => {
    const documents: string[] = [];
    const onLoad = ({ target: frame }: Event) => {
      if (!(frame instanceof HTMLIFrameElement) || !frame.contentWindow) return;
      const html = `<!doctype html>${frame.contentDocument?.documentElement.outerHTML}`;
      frame.contentWindow.print = () => void documents.push(html);
    };
    document.addEventListener('load', onLoad, { capture: true });
    return documents;
  });
  return () => printed.evaluate((documents) => documents.shift());
}

async function captureInBrowser(page: Page) {
  const takeDocument = await catchDocuments(page);
  return async () => {
    const html = await takeDocument();
    if (!html) return undefined;
    const paper = await page.context().newPage();
    await paper.setContent(html);
    const pdf = await paper.pdf({ preferCSSPageSize: true });
    await paper.close();
    return pdf;
  };
}
