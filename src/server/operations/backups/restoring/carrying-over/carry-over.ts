import { dirname } from 'node:path';
import { loadEveryCatalogue } from '@shared/words/catalogue';
import { asList, msg } from '@shared/words/phrase';
import type { Reader, Transaction } from '@server/platform/db/database';
import { passStoredIds, withIdsInOrder } from '@server/platform/db/ids/id-sequence';
import type { DatabaseLocation } from '@server/platform/db/location';
import { openSqlite } from '@server/platform/db/sqlite/sqlite';
import { THE_SHOP } from '@server/platform/requests/author';
import { IS_AWAITING_PAYMENT } from '@server/sales/orders/payment-deadlines';
import { logActivity } from '@server/store/activity/activity-log';
import { Keyring } from '@server/store/settings/secrets/keyring';
import { lockedIn, sealedRowOf, type SecretName } from '@server/store/settings/secrets/sealed-rows';
import { readSettingRows, storeSettingRows } from '@server/store/settings/setting-rows';
import { readSetting, writeSettings } from '@server/store/settings/stored-settings';
import { backupFolderOf, listBackups } from '../../files/backup-folder';
import { firstWhole } from '../../files/last-backup';
import { countLoss, findLosses, type Losses } from '../find-losses';
import { openReplaced } from '../replaced-shop';
import type { StagedBackup } from '../stage-backup';
import { isSameShop, NO_WITNESS, witnessIn, type Witness } from '../witness';
import { carryOverAccounts, ensureAnAdmin, removeStaffWhoLeft } from './accounts';
import { carryOverEndedLinks, endCredentials, holdDevices } from './credentials';
import { continueInvoiceNumbers, type SkippedNumbers } from './invoice-numbers';
import { carryOverErasures } from './erasures';
import { carryOverMail } from './mail';
import { continueOrderNumbers, continueQuoteNumbers } from './order-numbers';

/** What the owner is told after a restore. */
export interface Aftermath {
  losses: Losses;
  nextOrderNumber: number;
  skippedInvoiceNumbers: SkippedNumbers | null;
  signsEveryoneOut: boolean;
  heldDevices: number;
  heldMessages: number;
  lockedSecrets: SecretName[];
}

/** From this version on, a shop notes each account that it removes. */
const FIRST_NOTING_VERSION = 6;

/** Other desktops have pinned the certificate, and backups must go on reaching the second folder. */
const LASTING_SETTINGS = [
  'certificate',
  sealedRowOf('certificate'),
  'secondBackupFolder',
  'backupTag',
];

/** Writes into a staged backup what must not go back with it. Give it a worker of its own. */
export async function carryOver(
  location: DatabaseLocation,
  { file, source, version }: StagedBackup,
  { isWhole }: { isWhole: boolean },
): Promise<Aftermath> {
  // Its entry in Activity is found by the words of every language.
  await loadEveryCatalogue();
  const db = withIdsInOrder(await openSqlite(dirname(file)));
  const witnesses: Witness[] = [];
  try {
    const replaced = await openReplaced(location, db.read);
    witnesses.push(replaced);
    const kept = await openNewestBackups([backupFolderOf(location), dirname(source)], db.read);
    witnesses.push(...kept);
    const present = (await isSameShop(replaced, db.read)) ? replaced : NO_WITNESS;
    // A count that is open on a device names a lost move, and what is sold next must come after it.
    for (const witness of [present, ...kept]) await witness.ask(passStoredIds);

    return await db.write(async (tx) => {
      const at = Date.now();
      // Before their accounts go, which lead to their reviews.
      let erased = 0;
      for (const witness of [present, ...kept]) erased += await carryOverErasures(tx, witness, at);
      for (const backup of kept) await carryOverAccounts(tx, backup, { winsTies: false });
      await carryOverAccounts(tx, present, { winsTies: true });
      if (version < FIRST_NOTING_VERSION) await removeStaffWhoLeft(tx, present);
      for (const witness of [present, ...kept]) await ensureAnAdmin(tx, witness);
      await endCredentials(tx, present);
      for (const witness of [present, ...kept]) await carryOverEndedLinks(tx, witness);
      await carryOverSettings(tx, present, at);
      await keepUnpaidOrders(tx, at);

      const losses = await findLosses(replaced, tx, await readSetting(tx, 'timeZone'));
      const summary =
        losses.found.length > 0
          ? msg('Restored the shop from {source}, which lacks {losses}', {
              source,
              losses: asList(losses.found.map(countLoss)),
            })
          : msg('Restored the shop from {source}', { source });
      await logActivity(tx, { area: 'settings', summary }, { author: THE_SHOP, at });

      await continueQuoteNumbers(tx, witnesses);
      if (erased > 0) {
        const again = msg(
          'Erased {count, plural, one {# customer} other {# customers}} again, whom the backup still held',
          { count: erased },
        );
        await logActivity(tx, { area: 'customers', summary: again }, { author: THE_SHOP, at });
      }

      const whole = isWhole ? present : NO_WITNESS;
      return {
        losses,
        nextOrderNumber: await continueOrderNumbers(tx, { witnesses, whole }, at),
        skippedInvoiceNumbers: await continueInvoiceNumbers(tx, { witnesses, whole }, at),
        signsEveryoneOut: present === NO_WITNESS,
        heldDevices: await holdDevices(tx, present),
        heldMessages: await carryOverMail(tx, present),
        lockedSecrets: lockedIn(await readSettingRows(tx), new Keyring(location.dataDir)),
      };
    });
  } finally {
    for (const witness of witnesses) await witness.close();
    await db.close();
  }
}

/** If the shop is lost, and an older backup is chosen, the newest still knows more than that. */
async function openNewestBackups(folders: string[], shop: Reader): Promise<Witness[]> {
  const witnesses: Witness[] = [];
  for (const folder of new Set(folders)) {
    const newest = await firstWhole(await listBackups(folder));
    const witness = newest ? witnessIn(newest.path) : NO_WITNESS;
    if (await isSameShop(witness, shop)) witnesses.push(witness);
    else await witness.close();
  }
  return witnesses;
}

async function carryOverSettings(tx: Transaction, present: Witness, now: number): Promise<void> {
  const theirs = [...((await present.ask(readSettingRows)) ?? [])];
  await storeSettingRows(
    tx,
    theirs.filter(([name]) => LASTING_SETTINGS.includes(name)),
  );
  const backupState = { dueAt: 0, safeAt: now, problem: null, copyProblem: null };
  await writeSettings(tx, { backupState });
}

/** They may have been paid after the backup, so staff get the longer wait to look into that. */
async function keepUnpaidOrders(tx: Transaction, now: number): Promise<void> {
  await tx
    .updateTable('orders')
    .set({ waits_since: now, pays_online: 0 })
    .where(IS_AWAITING_PAYMENT)
    .execute();
}
