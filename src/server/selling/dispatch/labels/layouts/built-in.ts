import type { LabelColumn, LabelField, LayoutFields } from '@shared/api/delivery/labels';

/* eslint-disable words/no-bare-text -- Headers that the tools read, whatever the language. */

export const PLAIN_LAYOUT: Omit<LayoutFields, 'columns'> = {
  name: '',
  hasHeader: true,
  delimiter: ',',
  encoding: 'utf-8',
  decimalMark: '.',
  weightUnit: 'kg',
  packagingGrams: 0,
  mostGrams: null,
  homeCountry: null,
};

export const columnOf = (
  heading: string,
  field: LabelField = 'text',
  more: Partial<LabelColumn> = {},
): LabelColumn => ({ heading, field, text: '', textAbroad: '', longest: null, ...more });

const DHL: LayoutFields = {
  ...PLAIN_LAYOUT,
  name: 'DHL',
  delimiter: ';',
  encoding: 'iso-8859-1',
  decimalMark: ',',
  mostGrams: 31_500,
  homeCountry: 'DE',
  columns: [
    columnOf('Sendungsreferenz', 'reference'),
    columnOf('Sendungsdatum'),
    columnOf('Absender Name 1', 'senderName'),
    columnOf('Absender Name 2'),
    columnOf('Absender Name 3'),
    columnOf('Absender Straße', 'senderStreet'),
    columnOf('Absender Hausnummer', 'senderHouseNumber'),
    columnOf('Absender PLZ', 'senderPostalCode'),
    columnOf('Absender Ort', 'senderCity'),
    columnOf('Absender Land', 'text', { text: 'DEU' }),
    columnOf('Absender E-Mail-Adresse'),
    columnOf('Absender Telefonnummer'),
    columnOf('Empfänger Name 1', 'name', { longest: 50 }),
    columnOf('Empfänger Name 2 / Postnummer', 'companyOrPostNumber', { longest: 50 }),
    columnOf('Empfänger Name 3', 'addressExtra', { longest: 50 }),
    columnOf('Empfänger Straße', 'street', { longest: 50 }),
    columnOf('Empfänger Hausnummer', 'houseNumber', { longest: 10 }),
    columnOf('Empfänger PLZ', 'postalCode'),
    columnOf('Empfänger Ort', 'city'),
    columnOf('Empfänger Land', 'countryCode3'),
    // DHL would write to the customer, who has not been asked.
    columnOf('Empfänger E-Mail-Adresse'),
    columnOf('Empfänger Telefonnummer', 'phone'),
    columnOf('Gewicht', 'weight'),
    columnOf('Empfängerreferenz'),
    columnOf('Produkt- und Servicedetails', 'dhlProduct', {
      text: 'V01PAK',
      textAbroad: 'V53WPAK',
    }),
    columnOf('Abrechnungsnummer', 'dhlBillingNumber'),
    ...['Betrag', 'IBAN', 'BIC', 'Zahlungsempfänger', 'Bankname', 'Verwendungszweck 1'].map(
      (name) => columnOf(`Service - Nachnahme - ${name}`),
    ),
  ],
};

const PIRATE_SHIP: LayoutFields = {
  ...PLAIN_LAYOUT,
  name: 'Pirate Ship',
  weightUnit: 'oz',
  homeCountry: 'US',
  columns: [
    columnOf('Name', 'name'),
    columnOf('Address', 'address'),
    columnOf('Address Line 2', 'address2'),
    columnOf('City', 'city'),
    columnOf('State', 'regionCode'),
    columnOf('Zipcode', 'postalCode'),
    columnOf('Country', 'countryCode'),
    columnOf('Order ID', 'orderNumber'),
    columnOf('Rubber Stamp 1', 'reference'),
    columnOf('Company', 'company'),
    columnOf('Phone', 'phone'),
    columnOf('Ounces', 'weight'),
  ],
};

export const BUILT_IN_LAYOUTS = [DHL, PIRATE_SHIP];
