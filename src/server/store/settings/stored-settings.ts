import type { SelectQueryBuilder } from 'kysely';
import type { Settings } from '@shared/api/store/settings';
import type { ShippingTax } from '@shared/money/pricing';
import { knownLanguage, type Language } from '@shared/words/languages';
import type { Words } from '@shared/words/phrase';
import type { Reader, Transaction } from '@server/platform/db/database';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import type { Tables } from '@server/platform/db/tables';
import type { Certificate } from '@server/platform/network/port';
import type { MailAccount } from './mail-account';
import type { PayPalProblem } from './paypal-problem';
import { keysOf } from './secrets/database-keys';
import {
  isSealingRow,
  isSecretName,
  lockedIn,
  rowsToStore,
  unseal,
  type SecretName,
} from './secrets/sealed-rows';
import { readSettingRows, storeSettingRows, toSettingRows } from './setting-rows';

export const DEFAULT_SETTINGS = {
  name: 'Shopdesk',
  address: '',
  language: 'en' as Language,
  /** An ISO code. Null until an owner chooses. */
  country: null as string | null,
  sellsOn: { web: true, counter: true, kiosk: true },
  currency: 'USD',
  taxRate: 15,
  pricesIncludeTax: false,
  /** Null until an owner chooses. See shippingTaxOf. */
  shippingTax: null as ShippingTax | null,
  bankDetails: '',
  paymentTermsDays: 14,
  returnDays: 30 as number | null,
  /** Empty if invoices bear the shop's name. The same goes for the address. */
  legalName: '',
  legalAddress: '',
  taxNumber: '',
  invoiceFooter: '',
  invoicePrefix: '',
  invoicesIssuedOn: 'request' as Settings['invoicesIssuedOn'],
  mailsInvoices: true,
  timeZone: 'UTC',
  /** Oldest first. See book-day.ts. */
  formerTimeZones: [] as { timeZone: string; until: number }[],
  lowStockThreshold: 5,
  unpaidOrderMinutes: (7 * 24 * 60) as number | null,
  unpaidKioskMinutes: 60 as number | null,
  unpaidOnlineMinutes: 60 as number | null,
  allowsGuests: true,
  unpaidOrdersPerCustomer: 20 as number | null,
  unpaidUnitsPerCustomer: 500,
  unpaidUnitsInAll: 1000,
  showsOutsidePictures: false,
  signInAttempts: 10,
  // A read costs little more than refusing it.
  readsPerMinute: null as number | null,
  writesPerMinute: 120_000 as number | null,
  signUpsPerHour: 5000 as number | null,
  paypalClientId: '',
  paypalSecret: '',
  paypalEnvironment: 'live' as 'live' | 'sandbox',
  paypalProblem: null as PayPalProblem | null,
  mail: null as MailAccount | null,
  /** Without a closing slash. Empty if the shop has no address on the internet. */
  publicUrl: '',
  isSharing: false,
  certificate: null as Certificate | null,
  /** Of the set-up link that a server on PostgreSQL printed last. */
  setupLinkDigest: null as string | null,
  hasHadDemo: false,
  /** New with every change to a delivery method or a zone. Null until the first. */
  deliveryRevision: null as string | null,
  /** Tells this shop's backups from another's in a second folder that they share. */
  backupTag: '',
  secondBackupFolder: null as string | null,
  backupState: {
    dueAt: 0,
    /** When a backup was last made, or found to be still the same as the shop. */
    safeAt: null as number | null,
    problem: null as Words | null,
    copyProblem: null as Words | null,
  },
};

export type StoredSettings = typeof DEFAULT_SETTINGS;

const selectSettings = compiledOnce((db) => db.selectFrom('settings').selectAll());

/** A query of one value, which can also ride along in another. `settingFrom` reads that value. */
export const settingQuery = (
  db: Reader,
  name: string,
): SelectQueryBuilder<Tables, 'settings', { value: string }> =>
  db.selectFrom('settings').select('value').where('settings.name', '=', name);

export const settingFrom = <Name extends keyof StoredSettings>(
  name: Name,
  value: string | null | undefined,
): StoredSettings[Name] =>
  value ? (JSON.parse(value) as StoredSettings[Name]) : DEFAULT_SETTINGS[name];

const selectSetting = compiledOnce(settingQuery);

export async function readSetting<Name extends keyof StoredSettings>(
  db: Reader,
  name: Name,
): Promise<StoredSettings[Name]> {
  if (isSecretName(name)) return (await readSettings(db))[name];
  return settingFrom(name, (await selectSetting(db, name))[0]?.value);
}

/** A secret whose key is not on this computer reads as if it had never been set. */
export async function readSettings(db: Reader): Promise<StoredSettings> {
  const rows = toSettingRows(await selectSettings(db));
  const stored = [...rows]
    .filter(([name]) => !isSealingRow(name))
    .map(([name, readable]): [string, unknown] => {
      const whole = isSecretName(name) ? unseal(rows, name, keysOf(db)) : undefined;
      return [name, JSON.parse(whole ?? readable)];
    });
  const settings: StoredSettings = { ...DEFAULT_SETTINGS, ...Object.fromEntries(stored) };
  return { ...settings, language: knownLanguage(settings.language) ?? DEFAULT_SETTINGS.language };
}

/** The settings whose secret is sealed with a key that this computer does not have. */
export async function readLockedSecrets(db: Reader): Promise<SecretName[]> {
  return lockedIn(await readSettingRows(db), keysOf(db));
}

export async function writeSettings(
  tx: Transaction,
  changes: Partial<StoredSettings>,
): Promise<void> {
  const rows: [string, string][] = [];
  for (const [name, value] of Object.entries<unknown>(changes)) {
    if (value === undefined) continue;
    const json = JSON.stringify(value);
    if (!isSecretName(name)) rows.push([name, json]);
    else rows.push(...rowsToStore(await readSettingRows(tx), [name, json], keysOf(tx)));
  }
  await storeSettingRows(tx, rows);
}
