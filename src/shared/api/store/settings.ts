import { z } from 'zod';
import { DELIVERY_KINDS } from '@shared/api/sales/order-terms';
import { isCountryCode } from '../../addresses/country-rules';
import { msg } from '@shared/words/phrase';
import { SHIPPING_TAXES } from '../../money/pricing';
import { signUpBody } from '../people/users';
import { loaded, price, requiredText, taxRate, text } from '../rules/fields';
import { LIMITS } from '../rules/limits';
import { problem } from '../rules/problem';
import { language } from '../rules/words';
import { publicUrl } from './sharing';

const unpaidMinutes = z
  .int()
  .min(LIMITS.unpaidOrderMinMinutes)
  .max(LIMITS.unpaidOrderMaxMinutes)
  .nullable();

const sellsOn = z
  .object({ web: z.boolean(), counter: z.boolean(), kiosk: z.boolean() })
  .describe('How the store sells. What is off is hidden, and takes no new orders. One stays on');
export type SellsOn = z.infer<typeof sellsOn>;

const shopSettings = z.object({
  name: requiredText(LIMITS.shopNameLength),
  address: text(LIMITS.shopAddressLength).describe('Printed on slips, labels and receipts'),
  language: language.describe('Of everyone who has not chosen another'),
  country: z
    .string()
    .refine(isCountryCode, {
      error: problem((field) => msg('{field} is not a country code such as DE', { field })),
    })
    .nullable()
    .describe('Where the store is, as an ISO code'),
  sellsOn,
  allowsGuests: z.boolean().describe('Shoppers may order in the web shop without an account'),
  currency: z.string().refine((code) => Intl.supportedValuesOf('currency').includes(code), {
    error: problem((field) => msg('{field} is not a currency code such as USD', { field })),
  }),
  taxRate,
  pricesIncludeTax: z.boolean().describe('Tax is then a part of each price, not added to it'),
  shippingPrice: price.describe('That of the first shipping method, for the smallest cart'),
  freeShippingAbove: price.nullable().describe("The same method's. Null if it is never free"),
  shippingTax: z
    .enum(SHIPPING_TAXES)
    .describe(
      "`goods` taxes shipping at the goods' rates. Until it is set, `goods` if prices include tax",
    ),
  bankDetails: text(LIMITS.bankDetailsLength).describe(
    'Where customers send a bank transfer, in lines of text. Empty if checkout offers none',
  ),
  paymentTermsDays: z
    .int()
    .min(0)
    .max(LIMITS.paymentTermsDays)
    .describe('The days in which an invoice, or an order on account, is to be paid'),
  timeZone: requiredText().describe('Such as Europe/Berlin'),
  unpaidOrderMinutes: unpaidMinutes.describe(
    'How long a web order waits for its payment. Null if it never expires',
  ),
  unpaidKioskMinutes: unpaidMinutes.describe('The same for a kiosk order'),
  showsOutsidePictures: z
    .boolean()
    .describe('Pages then load a picture that is a web address from its own site'),
});

// Answers are not held to the rules for input: runtimes differ in the codes they know.
const shopAnswer = shopSettings.extend({ currency: z.string() });

/** What every visitor may know about the shop. */
export const shopSchema = shopAnswer.extend({
  deliveryKinds: z.array(z.enum(DELIVERY_KINDS)).describe('Those that checkout offers'),
  shipsFreeAbove: price.nullable().describe('Null unless such an amount holds wherever it ships'),
  acceptsPayPal: z.boolean(),
  isPayPalSandbox: z.boolean().describe('True while PayPal takes pretend money'),
  sendsMail: z.boolean().describe('True if an SMTP server is set, so passwords can be reset'),
  needsSetup: z.boolean().describe('True until there is an admin'),
  hasSamples: z.boolean(),
  usesInvoices: z.boolean().describe('True if it has or expects some, or is owed on account'),
  hasVan: z.boolean().describe('True if the store offers local delivery, or has orders for it'),
});
export type ShopInfo = z.infer<typeof shopSchema>;

const paypalEnvironment = z.enum(['live', 'sandbox']);
const lowStockThreshold = z
  .int()
  .min(0)
  .max(LIMITS.stock)
  .describe('Stock is low at this count or below');
const signInAttempts = z
  .int()
  .min(3)
  .max(10_000)
  .describe('Wrong passwords allowed in 15 minutes for one account from one address');

const rate = z.int().min(1).max(LIMITS.rate).nullable();
const rateLimits = {
  readsPerMinute: rate.describe('GET requests from one address. Null for no limit'),
  writesPerMinute: rate.describe(
    'Requests that change something from one address. Null for no limit',
  ),
  signUpsPerHour: rate.describe('Sign-ups and guest orders from one address. Null for no limit'),
};
export type RateLimit = keyof typeof rateLimits;

const unpaidUnits = z.int().min(1).max(LIMITS.stock);
const unpaidLimits = {
  unpaidOnlineMinutes: unpaidMinutes.describe(
    'A shorter wait for a web order that was to be paid online. Null if it waits as others do',
  ),
  returnDays: z
    .int()
    .min(1)
    .max(LIMITS.returnDays)
    .nullable()
    .describe('For how many days customers can ask for a return. Null turns that off'),
  unpaidOrdersPerCustomer: z
    .int()
    .min(1)
    .max(LIMITS.rate)
    .nullable()
    .describe('Unpaid web orders that one customer may have. Null lifts the next two limits too'),
  unpaidUnitsPerCustomer: unpaidUnits.describe(
    'Units that they may hold, besides their largest line',
  ),
  unpaidUnitsInAll: unpaidUnits.describe(
    'Once customers who have never paid hold this many between them, each can hold only a few',
  ),
};

/** A prefix that ends in a digit could give two documents the same printed number. */
export const INVOICE_PREFIX = /^([A-Za-z0-9./_-]*[A-Za-z./_-])?$/;

const invoicing = {
  legalName: text().describe("The seller on invoices. Empty for the shop's name"),
  legalAddress: text(LIMITS.legalAddressLength).describe("In lines. Empty for the shop's address"),
  taxNumber: text().describe("The seller's"),
  invoiceFooter: text(LIMITS.invoiceFooterLength),
  invoicePrefix: text(LIMITS.invoicePrefixLength).regex(INVOICE_PREFIX, {
    error: problem((field) =>
      msg('{field} may hold letters, digits and . / _ -, and may not end in a digit', { field }),
    ),
  }),
  nextInvoiceNumber: z
    .int()
    .min(1)
    .max(LIMITS.invoiceNumber)
    .describe('It can be chosen until the first invoice is issued'),
  invoicesIssuedOn: z
    .enum(['request', 'payment', 'shipping'])
    .describe('When an order gets its invoice. `request` leaves it to staff'),
  mailsInvoices: z.boolean().describe('Customers are sent each invoice and credit note'),
};

export const settingsSchema = shopAnswer.extend({
  ...invoicing,
  nextInvoiceNumber: z.int(),
  hasInvoices: z.boolean(),
  ...rateLimits,
  ...unpaidLimits,
  lowStockThreshold,
  signInAttempts,
  publicUrl: z.string(),
  chosenShippingTax: z.enum(SHIPPING_TAXES).nullable().describe('Null until shippingTax is set'),
  isCurrencyLocked: z.boolean().describe('True from the first real order on'),
  paypal: z.object({
    clientId: z.string(),
    environment: paypalEnvironment,
    hasSecret: z.boolean(),
    isSetByEnvironment: z.boolean().describe('PAYPAL_* variables are in force instead'),
  }),
});
export type Settings = z.infer<typeof settingsSchema>;

export const settingsUpdateBody = shopSettings
  .extend({
    ...invoicing,
    ...rateLimits,
    ...unpaidLimits,
    lowStockThreshold,
    signInAttempts,
    publicUrl,
    loaded,
    paypal: z
      .object({
        clientId: text().regex(/^[\w-]*$/, {
          error: problem((field) =>
            msg('{field} holds characters that no client id has', { field }),
          ),
        }),
        environment: paypalEnvironment,
        secret: text().describe('Left out, the stored one stays; empty, it is removed'),
      })
      .partial(),
  })
  .partial();
export type SettingsUpdate = z.infer<typeof settingsUpdateBody>;

export const setupBody = z.object({
  token: requiredText().describe('From the link that `shopdesk serve` prints'),
  shop: shopSettings.partial().required({ name: true }),
  admin: signUpBody,
  withDemo: z.boolean().default(false),
});
export type Setup = z.infer<typeof setupBody>;
