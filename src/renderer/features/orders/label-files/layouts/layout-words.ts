import {
  isFixedField,
  type LabelColumn,
  type LabelField,
  type LayoutFields,
} from '@shared/api/delivery/labels';
import { msg, type Phrase } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import {
  asText,
  asYesNo,
  type FieldWords,
  type FormWords,
} from '@renderer/entities/edit/field-words';

export const FIELD_NAMES: Record<LabelField, Phrase> = {
  text: msg('Fixed text, or empty'),
  reference: msg('Reference, such as ORD1001'),
  orderNumber: msg('Order number'),
  name: msg('Name'),
  firstName: msg('First name'),
  lastName: msg('Last name'),
  company: msg('Company'),
  companyOrPostNumber: msg("Company, or DHL's Postnummer"),
  address: msg('Street with house number'),
  address2: msg('Second address line'),
  street: msg('Street alone'),
  houseNumber: msg('House number'),
  addressExtra: msg('All but street and number'),
  postalCode: msg('Postal code'),
  city: msg('City'),
  region: msg('State or province, as typed'),
  regionCode: msg('State or province, as a code'),
  country: msg('Country, by its English name'),
  countryCode: msg('Country, in two letters'),
  countryCode3: msg('Country, in three letters'),
  email: msg('Email'),
  phone: msg('Phone'),
  weight: msg('Weight'),
  contents: msg('Contents of the parcel'),
  value: msg('Value of the contents'),
  method: msg('Delivery method'),
  note: msg("Customer's note"),
  senderName: msg("Sender's name"),
  senderStreet: msg("Sender's street"),
  senderHouseNumber: msg("Sender's house number"),
  senderPostalCode: msg("Sender's postal code"),
  senderCity: msg("Sender's city"),
  dhlProduct: msg('DHL product'),
  dhlBillingNumber: msg('DHL billing number'),
};

export const DELIMITER_NAMES: Record<LayoutFields['delimiter'], Phrase> = {
  ',': msg('Comma'),
  ';': msg('Semicolon'),
  '\t': msg('Tab|a separator'),
  '|': msg('Vertical bar'),
};

export const MARK_NAMES: Record<LayoutFields['decimalMark'], Phrase> = {
  '.': msg('Point|a decimal mark'),
  ',': msg('Comma'),
};

export const ENCODING_NAMES: Record<LayoutFields['encoding'], Phrase> = {
  'utf-8': msg('UTF-8'),
  'utf-8-bom': msg('UTF-8 with BOM'),
  'iso-8859-1': msg('ISO-8859-1'),
  'windows-1252': msg('Windows-1252'),
};

export const UNIT_NAMES: Record<LayoutFields['weightUnit'], Phrase> = {
  g: msg('Grams'),
  kg: msg('Kilograms'),
  oz: msg('Ounces'),
  lb: msg('Pounds'),
};

export const optionsOf = (names: Record<string, Phrase>): { value: string; label: string }[] =>
  Object.entries(names).map(([value, name]) => ({ value, label: say(name) }));

const asChoice = <Choice extends string>(
  label: string,
  names: Record<Choice, Phrase>,
): FieldWords<Choice> => ({
  label,
  show: (choice) => say(names[choice]),
});

function wordColumn({ heading, field, text, textAbroad }: LabelColumn): string {
  const held = isFixedField(field)
    ? [text, textAbroad].filter(Boolean).join(' / ')
    : say(FIELD_NAMES[field]);
  return held && `${heading}: ${held}`;
}

export const layoutWords = (): FormWords<LayoutFields> => ({
  name: asText(t('Name')),
  columns: {
    label: t('Columns'),
    show: (columns) => columns.map(wordColumn).filter(Boolean).join(', '),
  },
  hasHeader: asYesNo(t('Write the header row')),
  delimiter: asChoice(t('Separator'), DELIMITER_NAMES),
  encoding: asChoice(t('Encoding'), ENCODING_NAMES),
  decimalMark: asChoice(t('Decimal mark'), MARK_NAMES),
  weightUnit: asChoice(t('Weight unit'), UNIT_NAMES),
  packagingGrams: asText(t('Weight of the packaging')),
  mostGrams: asText(t('Heaviest parcel')),
  homeCountry: asText(t('Country')),
});
