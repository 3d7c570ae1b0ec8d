import type { WebContents } from 'electron';
import type { Printout } from '@shared/bridge';

type Page = Pick<WebContents, 'print' | 'getPrintersAsync'>;

const ROLL_WIDTH_MM = 80;
const TICKET_DEADLINE_MS = 30_000;

/** With no size Electron assumes A4, whatever the document says. */
const inMicrons = ({ width, height }: Printout['page']) => ({
  width: Math.round(width * 1000),
  height: Math.round(height * 1000),
});

export function showPrintDialog(contents: Page, page: Printout['page']): Promise<boolean> {
  return new Promise((resolve, reject) => {
    contents.print({ pageSize: inMicrons(page) }, (isPrinted, reason) => {
      if (isPrinted || /cancel/i.test(reason)) resolve(isPrinted);
      else reject(new Error(`Printing failed (${reason}). Check the printer, or save as PDF.`));
    });
  });
}

export async function printSilently(
  contents: Page,
  deviceName: string,
  heightMm: number,
): Promise<void> {
  // Asked for a printer that is gone, some systems open a dialog or take another one.
  const printers = await contents.getPrintersAsync();
  if (!printers.some(({ name }) => name === deviceName)) {
    throw new Error('The ticket printer is not connected.');
  }
  const pageSize = inMicrons({ width: ROLL_WIDTH_MM, height: heightMm });
  await new Promise<void>((resolve, reject) => {
    const fail = (reason: string) => reject(new Error(`The ticket did not print (${reason}).`));
    const deadline = setTimeout(fail, TICKET_DEADLINE_MS, 'no answer');
    contents.print(
      { silent: true, deviceName, pageSize, margins: { marginType: 'none' } },
      (isPrinted, reason) => {
        clearTimeout(deadline);
        if (isPrinted) resolve();
        else fail(reason);
      },
    );
  });
}
