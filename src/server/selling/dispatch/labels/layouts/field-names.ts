import type { LabelField } from '@shared/api/delivery/labels';
import type { WeightUnit } from '@shared/catalogue/weights';
import { spelling } from '@server/platform/sheets/table/table';

/* eslint-disable words/no-bare-text -- Headers that label tools use, matched whatever the language. */

const NAMES: Partial<Record<LabelField, string>> = {
  reference:
    'Reference, Ref, Reference 1, Order reference, Customer reference, Channel reference, Sendungsreferenz, Referenz, Referenz 1, Kundenreferenz, Référence, Referentie',
  orderNumber:
    'Order, Order number, Order no, Order ID, Bestellnummer, Auftragsnummer, Numéro de commande, Ordernummer',
  name: 'Name, Name 1, Full name, Contact, Contact name, Recipient, Empfänger, Nom, Naam',
  firstName: 'First name, Given name, Vorname, Prénom, Voornaam',
  lastName: 'Last name, Surname, Family name, Nachname, Achternaam',
  company:
    'Company, Company name, Business name, Name 2, Firma, Firmenname, Société, Bedrijf, Bedrijfsnaam',
  companyOrPostNumber: 'Name 2 / Postnummer, Postnummer',
  address:
    'Address, Address 1, Address line 1, Line 1, Street 1, Street address, Adresse, Adresse 1, Anschrift, Straße und Hausnummer, Adres',
  address2: 'Address 2, Address line 2, Line 2, Street 2, Adresse 2, Adresszusatz, Zusatz, Name 3',
  street: 'Street, Street name, Straße, Strasse, Rue, Straat',
  houseNumber: 'House number, House no, Street number, Hausnummer, Hausnr, Nummer, Nr, Huisnummer',
  postalCode: 'Postal code, Postcode, Zip, Zip code, PLZ, Postleitzahl, Code postal',
  city: 'City, Town, Suburb, Ort, Stadt, Ville, Plaats',
  region: 'County, Bundesland',
  regionCode: 'State, State code, Province, State/Province, Region, Provinz',
  countryCode: 'Country, Country code, Land, Ländercode, Pays, Landcode',
  country: 'Country name',
  email: 'Email, Email address, E-Mail-Adresse, Mail',
  phone: 'Phone, Phone number, Telephone, Tel, Mobile, Telefon, Telefonnummer, Téléphone, Telefoon',
  weight: 'Weight, Total weight, Package weight, Parcel weight, Gewicht, Poids, Ounces, Pounds',
  contents: 'Contents, Description, Items, Inhalt',
  value: 'Value, Order value, Declared value, Wert, Warenwert',
  method: 'Shipping method, Versandart',
  note: 'Note, Notes, Delivery instructions, Bemerkung',
  dhlProduct: 'Produkt- und Servicedetails',
  dhlBillingNumber: 'Abrechnungsnummer',
};

const FIELDS = new Map(
  Object.entries(NAMES).flatMap(([field, names]) =>
    names.split(', ').map((name) => [spelling(name), field as LabelField] as const),
  ),
);

const RECIPIENT =
  /^(shipto|shipping|ship|delivery|recipient|receiver|consignee|customer|empfanger|empf|to)/;
const SENDER = /^(shipfrom|sender|shipper|absender|from)/;

const SENDERS: Partial<Record<LabelField, LabelField>> = {
  name: 'senderName',
  street: 'senderStreet',
  houseNumber: 'senderHouseNumber',
  postalCode: 'senderPostalCode',
  city: 'senderCity',
};

const UNITS: [WeightUnit, RegExp][] = [
  ['kg', /(in)?(kgs?|kilo(gramm?)?s?)$/],
  ['oz', /(in)?(oz|ounces)$/],
  ['lb', /(in)?(lbs?|pounds)$/],
  ['g', /(in)?(g|gramm?s?)$/],
];

export const unitNamedIn = (heading: string): WeightUnit | undefined =>
  UNITS.find(([, ending]) => ending.test(spelling(heading)))?.[0];

export const isSendersColumn = (heading: string): boolean => SENDER.test(spelling(heading));

/** What a column is likely to hold, by its heading. */
export function fieldNamed(heading: string): LabelField | undefined {
  const name = spelling(heading);
  if (UNITS.some(([, ending]) => FIELDS.get(name.replace(ending, '')) === 'weight'))
    return 'weight';
  if (!SENDER.test(name)) return FIELDS.get(name) ?? FIELDS.get(name.replace(RECIPIENT, ''));
  const field = FIELDS.get(name.replace(SENDER, ''));
  return field && SENDERS[field];
}
