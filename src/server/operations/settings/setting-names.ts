import type { SettingsUpdate } from '@shared/api/store/settings';
import { msg, type Phrase } from '@shared/words/phrase';

type Name =
  | Exclude<keyof SettingsUpdate, 'paypal' | 'loaded'>
  | `paypal${'ClientId' | 'Secret' | 'Environment'}`;

/** As Activity lists the settings that were changed. */
export const SETTING_NAMES: Record<Name, Phrase> = {
  name: msg('name|setting'),
  address: msg('address|setting'),
  language: msg('language|setting'),
  country: msg('country|setting'),
  sellsOn: msg('ways of selling'),
  currency: msg('currency|setting'),
  taxRate: msg('tax rate'),
  pricesIncludeTax: msg('prices include tax'),
  shippingPrice: msg('shipping price'),
  freeShippingAbove: msg('free shipping above'),
  shippingTax: msg('shipping tax'),
  bankDetails: msg('bank details'),
  paymentTermsDays: msg('days to pay'),
  legalName: msg('legal name'),
  legalAddress: msg('address on invoices'),
  taxNumber: msg('tax number'),
  invoiceFooter: msg('invoice footer'),
  invoicePrefix: msg('invoice prefix'),
  nextInvoiceNumber: msg('next invoice number'),
  invoicesIssuedOn: msg('automatic invoices'),
  mailsInvoices: msg('invoices by e-mail'),
  timeZone: msg('time zone'),
  lowStockThreshold: msg('low stock threshold'),
  unpaidOrderMinutes: msg('wait for unpaid orders'),
  unpaidKioskMinutes: msg('wait for kiosk orders'),
  unpaidOnlineMinutes: msg('wait for online payments'),
  allowsGuests: msg('guest checkout'),
  returnDays: msg('days to ask for a return'),
  unpaidOrdersPerCustomer: msg('unpaid orders per customer'),
  unpaidUnitsPerCustomer: msg('unpaid units per customer'),
  unpaidUnitsInAll: msg('unpaid units in all'),
  showsOutsidePictures: msg('pictures from other sites'),
  signInAttempts: msg('sign-in attempts'),
  readsPerMinute: msg('reads per minute'),
  writesPerMinute: msg('writes per minute'),
  signUpsPerHour: msg('sign-ups per hour'),
  paypalClientId: msg('PayPal client ID'),
  paypalSecret: msg('PayPal secret'),
  paypalEnvironment: msg('PayPal environment'),
  publicUrl: msg('public address'),
};
