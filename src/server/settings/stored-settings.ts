import type { SelectQueryBuilder } from 'kysely';
import { compiledOnce } from '../db/compiled-once';
import type { Reader, Transaction } from '../db/database';
import type { Tables } from '../db/tables';
import type { MailAccount } from '../mail/mail-account';
import type { Certificate } from '../sharing/port';

/** Amounts are in major units here, so that they keep their face value in another currency. */
export const DEFAULT_SETTINGS = {
  name: 'Shopdesk',
  address: '',
  currency: 'USD',
  taxRate: 15,
  pricesIncludeTax: false,
  shippingPrice: 10,
  freeShippingAbove: 200 as number | null,
  timeZone: 'UTC',
  lowStockThreshold: 5,
  unpaidOrderMinutes: (7 * 24 * 60) as number | null,
  unpaidKioskMinutes: 60 as number | null,
  signInAttempts: 10,
  // A read costs little more than refusing it.
  readsPerMinute: null as number | null,
  writesPerMinute: 120_000 as number | null,
  signUpsPerHour: 5000 as number | null,
  paypalClientId: '',
  paypalSecret: '',
  paypalEnvironment: 'live' as 'live' | 'sandbox',
  mail: null as MailAccount | null,
  /** Without a closing slash. Empty if the shop has no address on the internet. */
  publicUrl: '',
  isSharing: false,
  certificate: null as Certificate | null,
  /** Of the set-up link that a server on PostgreSQL printed last. */
  setupLinkDigest: null as string | null,
  hasHadDemo: false,
  /** Tells this shop's backups from another's in a second folder that they share. */
  backupTag: '',
  secondBackupFolder: null as string | null,
  backupState: {
    dueAt: 0,
    /** When a backup was last made, or found to be still the same as the shop. */
    safeAt: null as number | null,
    problem: null as string | null,
    copyProblem: null as string | null,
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
  return settingFrom(name, (await selectSetting(db, name))[0]?.value);
}

export async function readSettings(db: Reader): Promise<StoredSettings> {
  const rows = await selectSettings(db);
  const stored = rows.map(({ name, value }): [string, unknown] => [name, JSON.parse(value)]);
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(stored) };
}

export async function writeSettings(
  tx: Transaction,
  changes: Partial<StoredSettings>,
): Promise<void> {
  const rows = Object.entries<unknown>(changes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ({ name, value: JSON.stringify(value) }));
  if (rows.length === 0) return;
  await tx
    .insertInto('settings')
    .values(rows)
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet((eb) => ({ value: eb.ref('excluded.value') })),
    )
    .execute();
}
