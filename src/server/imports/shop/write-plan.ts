import { setTimeout as sleep } from 'node:timers/promises';
import { logActivity } from '../../activity/activity-log';
import type { Author, Stamp } from '../../author';
import type { Transaction } from '../../db/database';
import { newId } from '../../db/ids';
import { isAmong } from '../../db/is-among';
import { Refusal } from '../../refusal';
import { readSettings } from '../../settings/stored-settings';
import type { Shop } from '../../shop';
import type { ImportedFamily } from '../catalogue';
import { noFindings, shortened } from '../findings';
import { compareWithShop, familyIdsOf, outcomeOf, type FamilyChange } from './compare';
import { FreeSlugs } from './free-slugs';
import type { Match } from './matcher';
import type { Plan, Run } from './plan-import';
import { portionsOf } from './portions';
import { writeChanges } from './write-changes';

/** Long enough for another process that is waiting to write to notice its turn. */
const PAUSE_MS = 3;

export interface ImportOrigin {
  author: Author;
  /** For the activity log. */
  fileName: string;
}

/**
 * Writes in short portions of whole families. Each stands alone, so an import that was cut short is
 * finished by running it again, and each brings the log's one entry up to date.
 */
export async function writePlan(
  shop: Shop,
  { steps, counts }: Plan,
  run: Run,
  { author, fileName }: ImportOrigin,
): Promise<void> {
  const stepId = newId();
  const freeSlugs = new FreeSlugs();
  const total = counts.created + counts.updated;
  const number = (count: number): string => count.toLocaleString('en');
  function log(tx: Transaction, done: number, stamp: Stamp): Promise<void> {
    const outcome =
      done < total
        ? `${number(done)} of ${number(total)} products so far`
        : `${number(counts.created)} new, ${number(counts.updated)} updated, ${number(counts.unchanged)} unchanged`;
    const summary = `Imported ${shortened(fileName, 100)}: ${outcome}`;
    return logActivity(tx, { area: 'products', summary }, { ...stamp, stepId });
  }
  if (total === 0) return shop.db.write((tx) => log(tx, 0, { author, at: shop.now() }));

  let done = 0;
  for await (const { sources, matches } of portionsOf(shop, steps)) {
    run.signal?.throwIfAborted();
    done += sources.length;
    await shop.db.write(async (tx) => {
      const changes = await compareUnderLock(tx, sources, matches, run);
      const stamp = { author, at: shop.now() };
      await writeChanges(tx, changes, freeSlugs, stamp);
      await log(tx, done, stamp);
    });
    run.onProgress?.({ step: 'writing', done, total });
    await sleep(PAUSE_MS);
  }
}

/** The shop has gone on selling and editing since the plan, and may be running the same import. */
async function compareUnderLock(
  tx: Transaction,
  sources: ImportedFamily[],
  planned: (Match | undefined)[],
  { currency, replacesStock }: Run,
): Promise<FamilyChange[]> {
  await tx.lock('settings', 'shared');
  await tx.lock('catalogue');
  const keys = sources.map(({ keys: [key] }) => key);
  const families = tx.selectFrom('families').select(['source_key', 'id as familyId']);
  const rows = await families.where(isAmong(tx, 'source_key', keys)).execute();
  const byKey = new Map(rows.map(({ source_key, familyId }) => [source_key, { familyId }]));
  const matches = keys.map((key, index) => planned[index] ?? byKey.get(key));

  const ids = familyIdsOf(matches);
  const products = tx.selectFrom('products').select('id').orderBy('id').forUpdate();
  if (ids.length > 0) await products.where(isAmong(tx, 'family_id', ids)).execute();

  const findings = noFindings();
  const changes = await compareWithShop(tx, sources, matches, { replacesStock, findings });
  if (findings.problems.length > 0 || (await readSettings(tx)).currency !== currency) {
    throw new Refusal('invalid_input', 'The shop changed during the import. Run it again.');
  }
  for (const change of changes) {
    const holder = byKey.get(change.source.keys[0])?.familyId;
    if (holder && change.before) delete change.changes.source_key;
  }
  return changes.filter((change) => outcomeOf(change) !== 'unchanged');
}
