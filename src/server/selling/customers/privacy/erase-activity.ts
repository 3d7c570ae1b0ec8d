import { fromStoredWords, msg, type Words } from '@shared/words/phrase';
import { sayIn } from '@shared/words/say';
import type { Reader, Transaction } from '@server/platform/db/database';
import { isAmong } from '@server/platform/db/query/is-among';
import { ERASED_CUSTOMER } from '@server/platform/requests/author';
import { wordedColumns } from '@server/store/activity/activity-log';
import type { ActivityRow } from '@server/store/activity/tables';
import type { Traces } from './traces';

/** The entries about them, their orders or their account, the oldest first. */
export async function findActivity(db: Reader, traces: Traces): Promise<ActivityRow[]> {
  const { customer, account, orderIds, names } = traces;
  const namesakes = await db
    .selectFrom('users')
    .select('name')
    .where(isAmong(db, 'name', names))
    .where('id', '<>', account?.id ?? '')
    .execute();
  const ownNames = names.filter((name) => !namesakes.some((other) => other.name === name));
  const entries = db.selectFrom('activity').selectAll();
  const untied = await entries
    .where('area', '=', 'users')
    .where('customer_id', 'is', null)
    .execute();
  const found = [
    ...(await entries.where('customer_id', '=', customer?.id ?? '').execute()),
    ...(await entries.where(isAmong(db, 'order_id', orderIds)).execute()),
    ...untied.filter(
      (entry) =>
        entry.author_id === account?.id || ownNames.some((name) => isOfAccount(entry, name)),
    ),
  ];
  const distinct = new Map(found.map((entry) => [entry.id, entry]));
  return [...distinct.values()].sort((one, other) => (one.id < other.id ? -1 : 1));
}

/** Earlier versions tied an entry to its account by the name alone, at first in a plain sentence. */
function isOfAccount(entry: ActivityRow, name: string): boolean {
  const summary = fromStoredWords(entry.summary);
  if (typeof summary !== 'string') return summary.values?.name === name;
  // eslint-disable-next-line words/no-bare-text -- As it was stored.
  return summary.endsWith(` the account of ${name}`);
}

/** As whole words, so that `Ed` is not found in `Edited`. */
function mentions(summary: Words, texts: string[]): boolean {
  const asWords = (text: string): string => ` ${text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()} `;
  const sentence = asWords(sayIn({ language: 'en', country: null }, summary));
  return texts.some((text) => sentence.includes(asWords(text)));
}

/** An entry keeps its place and time. One that names the person loses its words. */
export async function eraseActivity(tx: Transaction, traces: Traces): Promise<void> {
  const { account, names, emails } = traces;
  for (const entry of await findActivity(tx, traces)) {
    const { author_id: id, author_name: name } = entry;
    const author = id === account?.id ? ERASED_CUSTOMER : { id, name };
    const before = fromStoredWords(entry.summary);
    const isNamed = entry.customer_id !== null || mentions(before, [...names, ...emails]);
    const summary = isNamed ? msg('This was about a customer who has since been erased') : before;
    await tx
      .updateTable('activity')
      .set({
        ...wordedColumns(author, summary),
        author_id: author.id,
        author_name: author.name,
        customer_id: null,
        is_undoable: 0,
      })
      .where('id', '=', entry.id)
      .execute();
  }
}
