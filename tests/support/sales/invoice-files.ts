import { readPdf } from '../in-store/read-pdf';
import { bodyOf } from '../server/api-client';

export const pdfPath = (invoice) => `/api/invoices/${invoice._id}/pdf`;

export const pagesOf = async (caller, invoice) =>
  readPdf(await bodyOf(caller.get(pdfPath(invoice))));

export const GERMAN_SELLER = {
  language: 'de',
  country: 'DE',
  currency: 'EUR',
  taxRate: 19,
  pricesIncludeTax: true,
  legalName: 'Rad & Tat GmbH',
  legalAddress: 'Venloer Straße 210\n50823 Köln',
  taxNumber: 'DE123456789',
  invoicePrefix: 'RE/',
  invoiceFooter: 'Amtsgericht Köln HRB 12345',
  bankDetails: 'Sparkasse\nIBAN DE02 1203 0000 0000 2020 51\nBIC BYLADEM1001',
};
