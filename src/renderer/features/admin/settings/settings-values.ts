import { countryName } from '@shared/addresses/country-names';
import { formatPercent } from '@shared/words/formats';
import { LANGUAGE_NAMES } from '@shared/words/languages';
import type { Settings, SettingsUpdate } from '@shared/api/store/settings';
import type { ShippingTax } from '@shared/money/pricing';
import { msg, type Phrase } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import { asAmount, asText, asYesNo, type FieldWords } from '@renderer/entities/edit/field-words';
import type { FormWords } from '@renderer/entities/edit/field-words';
import type { Changes } from '@renderer/entities/edit/use-edit-form';
import { nameWays } from '@renderer/entities/store-fields/selling-fields';

type SettingsValues = Required<
  Omit<SettingsUpdate, 'publicUrl' | 'showsOutsidePictures' | 'shippingTax' | 'loaded'>
> &
  Pick<Settings, 'chosenShippingTax'>;

export const SHIPPING_TAX_NAMES: Record<ShippingTax, Phrase> = {
  none: msg('None'),
  goods: msg("At the goods' rates"),
};

export const toValues = ({ paypal, ...settings }: Settings): SettingsValues => ({
  ...settings,
  paypal: { clientId: paypal.clientId, environment: paypal.environment, secret: '' },
});

export function toUpdate(changed: Changes<SettingsValues>): SettingsUpdate {
  const { paypal, chosenShippingTax, ...others } = changed;
  const changes = { ...others, shippingTax: chosenShippingTax ?? undefined };
  if (!paypal) return changes;
  // An empty secret field keeps the stored secret, unless PayPal is being turned off.
  const secret = paypal.clientId?.trim() ? paypal.secret || undefined : '';
  return { ...changes, paypal: { ...paypal, secret } };
}

/** In the largest unit that says it exactly. */
export function nameWait(minutes: number): string {
  const [days, hours] = [minutes / (24 * 60), minutes / 60];
  if (Number.isInteger(days))
    return t('After {days, plural, one {# day} other {# days}}', { days });
  if (Number.isInteger(hours))
    return t('After {hours, plural, one {# hour} other {# hours}}', { hours });
  return t('After {minutes, plural, one {# minute} other {# minutes}}', { minutes });
}

export const environmentNames = (): Record<Settings['paypal']['environment'], string> => ({
  live: t('Live|paypal'),
  sandbox: t('Sandbox, for trying it out'),
});

export const ISSUING_NAMES: Record<Settings['invoicesIssuedOn'], Phrase> = {
  request: msg('Only when staff ask for one'),
  payment: msg('When an order is paid'),
  shipping: msg('When its goods have left'),
};

const asWait = (label: string, none = t('Never')): FieldWords<number | null> => ({
  label,
  show: (minutes) => (minutes === null ? none : nameWait(minutes)),
});

export const settingsWords = (currency: string): FormWords<SettingsValues> => ({
  name: asText(t('Shop name')),
  language: { label: t('Language'), show: (language) => LANGUAGE_NAMES[language] },
  country: { label: t('Country'), show: (code) => (code ? countryName(code) : t('Not chosen')) },
  sellsOn: { label: t('Ways of selling'), show: nameWays },
  currency: asText(t('Currency')),
  taxRate: { label: t('Tax rate'), show: formatPercent },
  pricesIncludeTax: asYesNo(t('Prices include tax')),
  address: asText(t('Shop address')),
  timeZone: asText(t('Time zone')),
  shippingPrice: asAmount(t('Shipping price'), currency),
  freeShippingAbove: asAmount(t('Free shipping above'), currency, t('Never free')),
  chosenShippingTax: {
    label: t('Tax on shipping'),
    show: (tax) => (tax ? say(SHIPPING_TAX_NAMES[tax]) : t('Not chosen')),
  },
  bankDetails: asText(t('Bank details')),
  paymentTermsDays: asText(t('Days to pay')),
  legalName: asText(t('Legal name')),
  legalAddress: asText(t('Address on invoices')),
  taxNumber: asText(t('Tax number')),
  invoiceFooter: asText(t('Footer')),
  invoicePrefix: asText(t('Prefix')),
  nextInvoiceNumber: asText(t('Next number')),
  invoicesIssuedOn: { label: t('Issue an invoice'), show: (when) => say(ISSUING_NAMES[when]) },
  mailsInvoices: asYesNo(t('Send invoices by e-mail')),
  unpaidOrderMinutes: asWait(t('Cancel unpaid orders')),
  unpaidKioskMinutes: asWait(t('Cancel uncollected kiosk orders')),
  unpaidOnlineMinutes: asWait(t('Cancel abandoned online payments'), t('Like other unpaid orders')),
  allowsGuests: asYesNo(t('Guest checkout')),
  returnDays: asText(t('Days to ask for a return'), t('Off')),
  unpaidOrdersPerCustomer: asText(t('Unpaid orders per customer'), t('No limit')),
  unpaidUnitsPerCustomer: asText(t('Unpaid units per customer')),
  unpaidUnitsInAll: asText(t('Unpaid units in all')),
  lowStockThreshold: asText(t('Low stock at')),
  paypal: {
    label: 'PayPal',
    show: ({ clientId, environment = 'live' }) =>
      clientId ? `${clientId} (${environmentNames()[environment]})` : t('Off'),
  },
  signInAttempts: asText(t('Sign-in attempts')),
  signUpsPerHour: asText(t('Sign-ups an hour'), t('No limit')),
  writesPerMinute: asText(t('Changes a minute'), t('No limit')),
  readsPerMinute: asText(t('Reads a minute'), t('No limit')),
});
