import { Ecc, QrCode, QrSegment } from '@rc-component/qrcode/lib/libs/qrcodegen';
import { getCountrySpecifications, isSEPACountry, isValidBIC, isValidIBAN } from 'ibantools';
import type { InvoiceContent } from '../../tables';

// The limits of the European Payments Council's guideline EPC069-12.
const MOST_CENTS = 99_999_999_999;
const MOST_BYTES = 331;
const NAME_LENGTH = 70;

const COUNTRIES = getCountrySpecifications();

function ibansIn(text: string): string[] {
  const starts = [...text.toUpperCase().matchAll(/\b(?=([A-Z]{2})(\d{2}[\dA-Z\p{Zs}]+))/gu)];
  const ibans = starts.map(([, country = '', rest = '']) =>
    (country + rest.replace(/\s/g, '')).slice(0, COUNTRIES[country]?.chars ?? 0),
  );
  return [...new Set(ibans)].filter((iban) => isValidIBAN(iban) && isSEPACountry(iban.slice(0, 2)));
}

/** What fills in a transfer in a banking app. Null unless euros are due to an account in the SEPA area. */
export function giroCodeOf(
  {
    bankDetails,
    currency,
    due,
    seller,
  }: Pick<InvoiceContent, 'bankDetails' | 'currency' | 'due' | 'seller'>,
  reference: string,
): string | null {
  const [iban, another] = ibansIn(bankDetails);
  if (!iban || currency !== 'EUR' || due <= 0 || due > MOST_CENTS) return null;
  // Among several accounts, a BIC may be another's. Inside the EEA none is needed.
  const bic = /\b(?:BIC|SWIFT)\W+([A-Z\d]{8,11})\b/.exec(bankDetails)?.[1] ?? '';
  const code = [
    ...['BCD', '002', '1', 'SCT'],
    !another && isValidBIC(bic) ? bic : '',
    Array.from(seller.name).slice(0, NAME_LENGTH).join(''),
    iban,
    `EUR${(due / 100).toFixed(2)}`,
    ...['', '', reference],
  ]
    .map((field) => field.replace(/\s+/g, ' '))
    .join('\n');
  return Buffer.byteLength(code) <= MOST_BYTES ? code : null;
}

export function toQrPicture(code: string): string {
  const bytes = QrSegment.makeBytes([...Buffer.from(code)]);
  // The guideline asks for exactly this level of correction.
  const rows = QrCode.encodeSegments([bytes], Ecc.MEDIUM, 1, 13, -1, false).getModules();
  const squares = rows.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${rows.length} ${rows.length}"><path d="${squares.join('')}"/></svg>`;
}
