import type {
  PhrasedProductBulkAnswer,
  ProductBulkRequest,
  UndoRequest,
} from '@shared/api/catalogue/product-bulk';
import { msg, type Words } from '@shared/words/phrase';
import { selectedProductIds } from '@server/catalogue/listing/product-filter';
import { refreshFamilies } from '@server/catalogue/products/families';
import type { SearchContext } from '@server/catalogue/search/live-index';
import type { Reader, Transaction } from '@server/platform/db/database';
import type { OnProgress } from '@server/platform/db/query/in-chunks';
import { confirmedRows, toSeen } from '@server/platform/requests/as-seen';
import type { Author } from '@server/platform/requests/author';
import { once, type Repeatable } from '@server/platform/requests/idempotency';
import { letOthersIn } from '@server/platform/turns/let-others-in';
import { logActivity } from '@server/store/activity/activity-log';
import { beginStep } from '@server/store/activity/begin-step';
import { readSettings } from '@server/store/settings/stored-settings';
import { batchesOf, examineBatch, familyIdsOf, type Examined, type Outcome } from './bulk-batches';
import { ruleFor } from './bulk-changes';
import { joinAlike, undoOf } from './bulk-undo';

const EXAMPLES = 50;

/**
 * Makes one change to many products, skipping those that cannot take it. Each batch commits by
 * itself, and "+10%" is not safe to repeat. So the key remembers the batches, and each batch that
 * it is done: a repeat, on any server and after any crash, does only what is left.
 */
export async function runProductBulk(
  shop: SearchContext,
  request: ProductBulkRequest,
  caller: { author: Author; repeatable: Repeatable | null; onProgress: OnProgress },
): Promise<PhrasedProductBulkAnswer> {
  const { change, dryRun } = request;
  const { db, now } = shop;
  const repeatable = dryRun ? null : caller.repeatable;
  const { currency } = await readSettings(db.read);
  const rule = ruleFor(change, currency);
  const { ids: selected, wasSeen } = confirmedRows(
    await selectedProductIds(shop, request),
    request,
  );
  const step = await beginStep(shop, caller.author, { dryRun });
  const fresh = { stepId: step.stepId, ...(await batchesOf(db.read, selected)) };
  const { stepId, batches, hasVariants } = repeatable
    ? await db.write((tx) => once(tx, repeatable, now(), () => Promise.resolve(fresh)))
    : fresh;
  const stamp = { ...step, stepId };
  const all: Outcome = {
    done: [],
    skipped: [],
    examples: [],
    otherVariants: 0,
    unitsWrittenOff: 0,
  };

  const examine = (reader: Reader, ids: string[]): Promise<Examined> =>
    examineBatch(reader, ids, { rule, change, wasSeen, examples: EXAMPLES - all.examples.length });

  async function perform(tx: Transaction, ids: string[]): Promise<Outcome> {
    await tx.lock('catalogue');
    const locking = tx.selectFrom('products').select('id').where('id', 'in', ids).orderBy('id');
    await locking.forUpdate().execute();
    const { outcome, rows } = await examine(tx, ids);
    if (rows.length === 0) return outcome;
    await rule.apply(tx, rows, stamp);
    await refreshFamilies(tx, familyIdsOf(rows));
    const count = all.done.length + rows.length;
    const summary = rule.summary(nameProducts(count, outcome, hasVariants));
    await logActivity(tx, { area: 'products', summary }, stamp);
    return { ...outcome, undo: undoOf(rows, rule, currency) };
  }

  const marks: string[] = [];
  const undo: UndoRequest[] = [];
  const total = batches.flat().length;
  for (const [index, ids] of batches.entries()) {
    const part = repeatable && { ...repeatable, caller: stepId, key: String(index) };
    const outcome = dryRun
      ? (await examine(db.read, ids)).outcome
      : await db.write((tx) => once(tx, part, now(), () => perform(tx, ids)));
    all.done.push(...outcome.done);
    all.skipped.push(...outcome.skipped);
    all.examples.push(...outcome.examples);
    all.otherVariants += outcome.otherVariants;
    all.unitsWrittenOff += outcome.unitsWrittenOff;
    marks.push(outcome.seen ?? '');
    undo.push(...(outcome.undo ?? []));
    if (!dryRun) caller.onProgress(all.done.length + all.skipped.length, total);
    await letOthersIn();
  }

  const isChange = !dryRun && all.done.length > 0;
  const summary = rule.summary(nameProducts(all.done.length, all, hasVariants));
  const seen = toSeen(marks, request.filter && all.done);
  const message = isChange ? summary : msg('Nothing was changed');
  return { ...all, seen, message, ...(undo.length > 0 && { undo: joinAlike(undo) }) };
}

/** `Mug`, `12 products` or `12 variants`. */
function nameProducts(count: number, { examples: [first] }: Outcome, hasVariants: boolean): Words {
  if (first && count === 1) return first.name;
  return hasVariants
    ? msg('{count, plural, one {# variant} other {# variants}}', { count })
    : msg('{count, plural, one {# product} other {# products}}', { count });
}
