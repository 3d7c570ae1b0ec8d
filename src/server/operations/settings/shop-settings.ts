import { sql } from 'kysely';
import type { Settings, SettingsUpdate, ShopInfo } from '@shared/api/store/settings';
import { shippingTaxOf } from '@shared/money/pricing';
import { msg } from '@shared/words/phrase';
import { countAdmins } from '@server/people/users/accounts';
import type { EnvContext } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { ensureAsLoaded } from '@server/platform/requests/as-seen';
import type { Author } from '@server/platform/requests/author';
import { closePastDays } from '@server/sales/books/book-day';
import {
  kindsOnOffer,
  readMethods,
  readPlan,
  type Method,
} from '@server/sales/delivery/delivery-plan';
import { freeEverywhereAbove } from '@server/sales/delivery/free-shipping';
import {
  changeFlatShipping,
  flatShippingOf,
  type FlatShipping,
} from '@server/sales/delivery/managing/first-method';
import { ensureAmountsFit } from '@server/sales/delivery/managing/save-method';
import { usesInvoices } from '@server/sales/invoices/listing/list-invoices';
import { hasInvoices, lastInvoiceNumber, startNumbersAt } from '@server/sales/invoices/numbers';
import { hasLocalOrders } from '@server/selling/dispatch/runs/planning/waiting-days';
import { logActivity } from '@server/store/activity/activity-log';
import { listChanges } from '@server/store/activity/wording';
import { isCurrencyLocked, switchCurrency } from '@server/store/settings/currency';
import {
  isPayPalSetByEnvironment,
  offeredPayPalAccount,
  paypalAccountOf,
} from '@server/store/settings/paypal-account';
import { isTimeZone } from '@server/store/settings/shop-days';
import {
  readSettings,
  writeSettings,
  type StoredSettings,
} from '@server/store/settings/stored-settings';
import { SETTING_NAMES } from './setting-names';

type PublicSettings = Omit<
  ShopInfo,
  | 'deliveryKinds'
  | 'shipsFreeAbove'
  | 'acceptsPayPal'
  | 'isPayPalSandbox'
  | 'sendsMail'
  | 'needsSetup'
  | 'hasSamples'
  | 'hasVan'
  | 'usesInvoices'
>;

function publicPartOf(settings: StoredSettings, methods: Method[]): PublicSettings {
  const { name, address, currency, taxRate, timeZone } = settings;
  const { pricesIncludeTax, unpaidOrderMinutes, unpaidKioskMinutes, showsOutsidePictures } =
    settings;
  return {
    name,
    address,
    language: settings.language,
    country: settings.country,
    sellsOn: settings.sellsOn,
    allowsGuests: settings.allowsGuests,
    currency,
    taxRate,
    pricesIncludeTax,
    ...flatShippingOf(methods),
    shippingTax: shippingTaxOf(settings),
    bankDetails: settings.bankDetails,
    paymentTermsDays: settings.paymentTermsDays,
    timeZone,
    unpaidOrderMinutes,
    unpaidKioskMinutes,
    showsOutsidePictures,
  };
}

export async function getShopInfo({ db, env }: EnvContext): Promise<ShopInfo> {
  const settings = await readSettings(db.read);
  const plan = await readPlan(db.read);
  return {
    ...publicPartOf(settings, plan.methods),
    deliveryKinds: kindsOnOffer(plan.methods),
    shipsFreeAbove: freeEverywhereAbove(plan, settings.pricesIncludeTax),
    acceptsPayPal: offeredPayPalAccount(settings, env) !== null,
    isPayPalSandbox: offeredPayPalAccount(settings, env)?.isSandbox ?? false,
    sendsMail: settings.mail !== null,
    needsSetup: (await countAdmins(db.read)) === 0,
    hasSamples: await hasSamples(db.read),
    usesInvoices: await usesInvoices(db.read, settings),
    hasVan: kindsOnOffer(plan.methods).includes('local') || (await hasLocalOrders(db.read)),
  };
}

export async function hasSamples(db: Reader): Promise<boolean> {
  for (const table of ['families', 'orders'] as const) {
    // A literal, so that the partial index is used.
    const sample = db.selectFrom(table).select('id').where('is_sample', '=', sql.lit(1)).limit(1);
    if (await sample.executeTakeFirst()) return true;
  }
  return false;
}

export async function getSettings({ db, env }: EnvContext, reader = db.read): Promise<Settings> {
  const settings = await readSettings(reader);
  const account = paypalAccountOf(settings, env);
  const isSetByEnvironment = isPayPalSetByEnvironment(env);
  return {
    ...publicPartOf(settings, await readMethods(reader)),
    lowStockThreshold: settings.lowStockThreshold,
    unpaidOnlineMinutes: settings.unpaidOnlineMinutes,
    returnDays: settings.returnDays,
    unpaidOrdersPerCustomer: settings.unpaidOrdersPerCustomer,
    unpaidUnitsPerCustomer: settings.unpaidUnitsPerCustomer,
    unpaidUnitsInAll: settings.unpaidUnitsInAll,
    signInAttempts: settings.signInAttempts,
    readsPerMinute: settings.readsPerMinute,
    writesPerMinute: settings.writesPerMinute,
    signUpsPerHour: settings.signUpsPerHour,
    publicUrl: settings.publicUrl,
    legalName: settings.legalName,
    legalAddress: settings.legalAddress,
    taxNumber: settings.taxNumber,
    invoiceFooter: settings.invoiceFooter,
    invoicePrefix: settings.invoicePrefix,
    invoicesIssuedOn: settings.invoicesIssuedOn,
    mailsInvoices: settings.mailsInvoices,
    nextInvoiceNumber: (await lastInvoiceNumber(reader)) + 1,
    hasInvoices: await hasInvoices(reader),
    chosenShippingTax: settings.shippingTax,
    isCurrencyLocked: await isCurrencyLocked(reader),
    paypal: {
      clientId: env.PAYPAL_CLIENT_ID || settings.paypalClientId,
      environment: settings.paypalEnvironment,
      hasSecret: isSetByEnvironment ? account !== null : settings.paypalSecret !== '',
      isSetByEnvironment,
    },
  };
}

async function readAllSettings(
  tx: Transaction,
): Promise<StoredSettings & FlatShipping & { nextInvoiceNumber: number }> {
  return {
    ...(await readSettings(tx)),
    ...flatShippingOf(await readMethods(tx)),
    nextInvoiceNumber: (await lastInvoiceNumber(tx)) + 1,
  };
}

export async function updateSettings(
  shop: EnvContext,
  update: SettingsUpdate,
  author: Author,
): Promise<Settings> {
  await shop.db.write(async (tx) => {
    await tx.lock('settings');
    ensureAsLoaded(msg('the settings'), await getSettings(shop, tx), update);
    const before = await readAllSettings(tx);
    const stamp = { author, at: shop.now() };
    if ((update.timeZone ?? before.timeZone) !== before.timeZone) await closePastDays(tx, stamp);
    await changeSettings(tx, update);
    // Names alone: a value may be a secret.
    const changed = listChanges(before, await readAllSettings(tx), SETTING_NAMES);
    if (!changed) return;
    const summary = msg('Changed the settings: {changed}', { changed });
    await logActivity(tx, { area: 'settings', summary }, stamp);
  });
  return getSettings(shop);
}

export async function changeSettings(tx: Transaction, update: SettingsUpdate): Promise<void> {
  const { paypal, loaded, shippingPrice, freeShippingAbove, nextInvoiceNumber, ...changes } =
    update;
  if (changes.timeZone !== undefined && !isTimeZone(changes.timeZone)) {
    throw new Refusal('invalid_input', msg('"timeZone" is not a time zone such as Europe/Berlin'));
  }
  if (changes.sellsOn && !Object.values(changes.sellsOn).includes(true)) {
    throw new Refusal('invalid_input', msg('Choose at least one way of selling'));
  }
  await tx.lock('settings');
  const before = await readSettings(tx);
  const { currency = before.currency } = changes;
  if (currency !== before.currency) await switchCurrency(tx, before.currency, currency);

  await writeSettings(tx, {
    ...changes,
    paypalClientId: paypal?.clientId,
    paypalSecret: paypal?.secret,
    paypalEnvironment: paypal?.environment,
  });
  await changeFlatShipping(tx, { shippingPrice, freeShippingAbove });
  // Their amounts keep their face value, as products' prices do.
  for (const method of await readMethods(tx)) ensureAmountsFit(method, currency);
  if (nextInvoiceNumber !== undefined) await startNumbersAt(tx, nextInvoiceNumber);
}
