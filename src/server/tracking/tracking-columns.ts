import { possibleHeaders, type CsvHeader } from '../imports/csv';
import { UnreadableFile } from '../imports/findings';
import { hasColumn, type Columns } from '../imports/table';

/** Best name first. Exports often have several, such as "Order Number" and their own "Order ID". */
const NAMES = {
  order: [
    ...['Order number', 'Order no', 'Order nr', 'Order', 'Order name', 'Order reference'],
    ...['Order ref', 'Channel reference', 'Customer reference', 'Shipper reference', 'Reference'],
    ...['Reference number', 'Reference 1', 'Reference number 1', 'Ref', 'Order ID'],
    ...['Bestellnummer', 'Sendungsreferenz', 'Referenz', 'Numéro de commande', 'Référence'],
  ],
  number: [
    ...['Tracking number', 'Tracking no', 'Tracking nr', 'Tracking code', 'Tracking ID'],
    ...['Tracking', 'Parcel number', 'Consignment number', 'Waybill number', 'Waybill', 'AWB'],
    ...['Shipment number', 'Sendungsnummer', 'Paketnummer', 'Numéro de suivi'],
  ],
  carrier: ['Carrier', 'Carrier name', 'Tracking company', 'Shipping carrier', 'Courier'],
  url: ['Tracking URL', 'Tracking link'],
  isVoid: ['Voided', 'Void', 'Void indicator', 'Void flag'],
};

export type TrackingField = keyof typeof NAMES;

export function findColumns(text: string): { header: CsvHeader; columns: Columns<TrackingField> } {
  const headers = possibleHeaders(text);
  const withNumbers = headers.filter((candidate) => hasColumn(candidate, NAMES.number));
  const header = withNumbers.find((candidate) => hasColumn(candidate, NAMES.order));
  if (!header) throw new UnreadableFile(whyNotRecognised(text, withNumbers.length > 0));

  const best = (field: TrackingField): string[] =>
    NAMES[field].filter((name) => hasColumn(header, [name])).slice(0, 1);
  const columns = {
    order: best('order'),
    number: best('number'),
    carrier: best('carrier'),
    url: best('url'),
    isVoid: best('isVoid'),
  };
  return { header, columns };
}

function whyNotRecognised(text: string, hasNumbers: boolean): string {
  if (text.trim() === '') return 'The file is empty.';
  if (text.includes('\0')) return 'This is not a text file. Import the CSV export of the carrier.';
  return hasNumbers
    ? 'No column says which order a row is for. Name that column "Order number".'
    : 'No header row was found. Name the two columns "Order number" and "Tracking number".';
}
