/* eslint-disable words/no-bare-text -- Headers that carriers write, matched whatever the language. */
import type { TrackingField } from '@shared/api/sales/carriers';

/** Best name first. Exports often have several, such as "Order Number" and their own "Order ID". */
export const COLUMN_NAMES: Record<TrackingField, string[]> = {
  order: [
    ...['Order number', 'Order no', 'Order nr', 'Order', 'Order name', 'Order reference'],
    ...['Order ref', 'Channel reference', 'Customer reference', 'Shipper reference', 'Reference'],
    ...['Reference number', 'Reference 1', 'Reference number 1', 'Ref', 'Order ID'],
    ...['Bestellnummer', 'Sendungsreferenz', 'Referenz', 'Numéro de commande', 'Référence'],
    ...['Kundenreferenz', 'Empfängerreferenz', 'Rubber stamp 1'],
  ],
  number: [
    ...['Tracking number', 'Tracking no', 'Tracking nr', 'Tracking code', 'Tracking ID'],
    ...['Shipment tracking number', 'Package tracking number'],
    ...['Tracking', 'Parcel number', 'Consignment number', 'Waybill number', 'Waybill', 'AWB'],
    ...['Tracking numbers', 'Shipment number', 'Sendungsnummer', 'Paketnummer', 'Numéro de suivi'],
  ],
  carrier: [
    'Carrier',
    'Carrier name',
    'Tracking company',
    'Shipping carrier',
    'Courier',
    'Versanddienst',
  ],
  url: ['Tracking URL', 'Tracking link'],
  voided: [
    ...['Voided', 'Void', 'Void indicator', 'Void flag', 'Storniert'],
    ...['Label status', 'Sendungsstatus', 'Status', 'Tracking status'],
  ],
};
