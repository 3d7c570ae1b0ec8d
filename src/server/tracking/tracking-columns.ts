import { possibleHeaders, type CsvHeader } from '../imports/files/csv';
import { UnreadableFile } from '../imports/findings';
import { findPlaces, type Places } from '../imports/files/table';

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

export function findColumns(text: Buffer): { header: CsvHeader; places: Places<TrackingField> } {
  const withNumbers = possibleHeaders(text)
    .map((header) => ({ header, places: findPlaces(header.cells, NAMES) }))
    .filter(({ places }) => places.has('number'));
  const found = withNumbers.find(({ places }) => places.has('order'));
  if (!found) throw new UnreadableFile(whyNotRecognised(text.toString(), withNumbers.length > 0));
  return found;
}

function whyNotRecognised(text: string, hasNumbers: boolean): string {
  if (text.trim() === '') return 'The file is empty.';
  if (text.includes('\0')) return 'This is not a text file. Import the CSV export of the carrier.';
  return hasNumbers
    ? 'No column says which order a row is for. Name that column "Order number".'
    : 'No header row was found. Name the two columns "Order number" and "Tracking number".';
}
