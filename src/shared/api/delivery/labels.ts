import { z } from 'zod';
import { id, loaded, requiredText, seen, text } from '@shared/api/rules/fields';
import { LIMITS } from '@shared/api/rules/limits';
import { words } from '@shared/api/rules/words';
import { orderSelectionBody } from '@shared/api/selling/desk';

/** What a column can take from an order. */
export const ORDER_FIELDS = [
  'reference',
  'orderNumber',
  'name',
  'firstName',
  'lastName',
  'company',
  'companyOrPostNumber',
  'address',
  'address2',
  'street',
  'houseNumber',
  'addressExtra',
  'postalCode',
  'city',
  'region',
  'regionCode',
  'country',
  'countryCode',
  'countryCode3',
  'email',
  'phone',
  'weight',
  'contents',
  'value',
  'method',
  'note',
] as const;
export type OrderField = (typeof ORDER_FIELDS)[number];

export const SENDER_FIELDS = [
  'senderName',
  'senderStreet',
  'senderHouseNumber',
  'senderPostalCode',
  'senderCity',
] as const;

/** Without a text for abroad in these, no order for abroad is in the file. */
export const CONTRACT_FIELDS = ['dhlProduct', 'dhlBillingNumber'] as const;

/** The columns that hold their own text. Only `text` may be left empty. */
const FIXED_FIELDS = ['text', ...SENDER_FIELDS, ...CONTRACT_FIELDS] as const;
export type FixedField = (typeof FIXED_FIELDS)[number];

export type LabelField = OrderField | FixedField;

export const isFixedField = (field: LabelField): field is FixedField =>
  FIXED_FIELDS.some((one) => one === field);

export const isContractField = (field: LabelField): boolean =>
  CONTRACT_FIELDS.some((one) => one === field);

export const DELIMITERS = [',', ';', '\t', '|'] as const;
const LABEL_ENCODINGS = ['utf-8', 'utf-8-bom', 'iso-8859-1', 'windows-1252'] as const;

const labelColumnSchema = z.object({
  heading: text(),
  field: z.enum([...ORDER_FIELDS, ...FIXED_FIELDS]),
  text: text().default('').describe('For `text`, and the fields of the sender and of DHL'),
  textAbroad: text().default('').describe('In place of `text`, for another country'),
  longest: z
    .int()
    .min(1)
    .max(1000)
    .nullable()
    .default(null)
    .describe('A longer cell is named, and not cut'),
});
export type LabelColumn = z.infer<typeof labelColumnSchema>;

const grams = z.int().min(0).max(LIMITS.grams);

export const layoutFields = z.object({
  name: text(LIMITS.viewNameLength),
  columns: z.array(labelColumnSchema).min(1).max(LIMITS.labelColumns),
  hasHeader: z.boolean(),
  delimiter: z.enum(DELIMITERS),
  encoding: z.enum(LABEL_ENCODINGS),
  decimalMark: z.enum(['.', ',']),
  weightUnit: z.enum(['g', 'kg', 'oz', 'lb']),
  packagingGrams: grams.describe('Added to the weight of each parcel'),
  mostGrams: grams.nullable().describe('A heavier parcel is named'),
  homeCountry: text(2).toUpperCase().nullable().describe("Null for the store's own"),
});
export type LayoutFields = z.infer<typeof layoutFields>;

export const savedLayoutSchema = layoutFields.extend({ _id: id }).meta({ id: 'LabelLayout' });
export type SavedLayout = z.infer<typeof savedLayoutSchema>;

const layoutChanges = layoutFields.extend({ name: requiredText(LIMITS.viewNameLength) }).partial();

export const newLayoutBody = layoutChanges.required({ name: true, columns: true });
export type NewLayout = z.infer<typeof newLayoutBody>;

export const layoutUpdateBody = layoutChanges.extend({ loaded });
export type LayoutUpdate = z.infer<typeof layoutUpdateBody>;

export const sampleFileBody = z.object({ file: z.file() });

export const labelFileBody = z.strictObject({
  ...orderSelectionBody.shape,
  layoutId: id,
  dryRun: z.boolean().default(false).describe('Answers all but the file'),
  seen: seen.optional(),
});
export type LabelFileRequest = z.input<typeof labelFileBody>;

const namedOrders = z.array(z.object({ id, message: words }));

export const labelFileSchema = z.object({
  count: z.int().describe('Of the orders in the file'),
  skipped: namedOrders.describe('Those that are left out'),
  problems: namedOrders.describe('Those that are in the file, and need a look'),
  unweighed: namedOrders.describe('Those with goods whose weight is not known'),
  warnings: z.array(words),
  firstRow: z.array(z.string()).nullable(),
  file: z.object({ name: z.string(), base64: z.string() }).nullable(),
  seen: seen.optional(),
});
export type LabelFile = z.infer<typeof labelFileSchema>;
