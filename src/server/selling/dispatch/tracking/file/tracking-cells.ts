import { compact, hasWordBesideNumber, holdsTwoNumbers } from '@shared/api/sales/carriers';
import { orderNumberIn } from '@shared/orders/order-code';
import { msg, type Phrase } from '@shared/words/phrase';
import { unguardCode } from '@server/platform/sheets/cells/cell-guards';
import { isScientific, readingsOf, withoutPoint } from '@server/platform/sheets/cells/numbers';
import { YES_OR_NO } from '@server/platform/sheets/cells/yes-or-no';
import { quoted } from '@server/platform/sheets/table/findings';

/** Without what a spreadsheet or a copy from a web page adds. */
export const cleanCode = (cell = ''): string =>
  unguardCode(cell.trim())
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();

/** `1001`, `#1001` or `ORD1001`, also as a spreadsheet writes numbers: `1,001` or `1001.0`. */
export function readOrderNumber(cell: string): number | null {
  const code = cleanCode(cell);
  if (!/^[\d.,'’ ]+$/.test(code)) return orderNumberIn(code.replace(/\s/g, ''));
  const [only, other] = readingsOf(code).filter(Number.isSafeInteger);
  return only !== undefined && other === undefined ? only : null;
}

/** Clearest first: a label prints one number with spaces, too. */
const SEPARATORS = [/[,;|\n]/, /[/+&]/, /\s/];

const isWhole = (part: string): boolean => /\d/.test(part) && compact(part).length >= 8;

/** The one or more numbers in a cell. */
export function readTrackingNumbers(cell?: string): string[] {
  const text = withoutPoint(cleanCode(cell));
  const separators = holdsTwoNumbers(text) ? SEPARATORS : SEPARATORS.slice(0, 1);
  const splits = separators.map((separator) =>
    text.split(separator).map(cleanCode).filter(Boolean),
  );
  return splits.find((parts) => parts.length > 1 && parts.every(isWhole)) ?? [text];
}

/** Some tools have a column that says yes or no, and others one for the label's status. */
export function saysVoided(cell = '', header = ''): boolean {
  const isYes = !/status/i.test(header) && YES_OR_NO.get(cell.toLowerCase());
  return isYes === true || /^(label |sendung )?(void|cancel|refund|storn)/i.test(cell);
}

const DATES = [
  /^\d{4}[./-]\d\d?[./-]\d\d?\b/,
  /^\d\d?[./ -]+(\d\d?|\p{L}{3,9})[./ -]+(\d\d|\d{4})(\s+\d\d?:.*)?$/u,
  /^\p{L}{3,9}\.? \d\d?,? \d{4}$/u,
  /^20[2-4]\d(0[1-9]|1[0-2])([0-2]\d|3[01])$/,
  // As a spreadsheet stores one: days since 1900, for the years 2009 to 2064.
  /^[45]\d{4}([.,]\d+)?$/,
];

/** Why the text is unlikely to be the number that the carrier gave, or null. */
export function doubtAbout(number: string): Phrase | null {
  if (number === '') return msg('It has no tracking number');
  if (isScientific(number)) {
    return msg(
      "A spreadsheet shortened the tracking number to {text}. Import the carrier's original file",
      { text: quoted(number) },
    );
  }
  if (DATES.some((date) => date.test(number))) {
    return msg('{text} looks like a date, not a tracking number', { text: quoted(number) });
  }
  if (/^\d{1,4}[.,]\d\d?$/.test(number)) {
    return msg('{text} looks like an amount, not a tracking number', { text: quoted(number) });
  }
  if (hasWordBesideNumber(number))
    return msg('{text} has words beside the tracking number', { text: quoted(number) });
  return holdsTwoNumbers(number)
    ? msg('{text} looks like two tracking numbers. Put a comma between them', {
        text: quoted(number),
      })
    : null;
}
