import {
  layoutFields,
  type SavedLayout,
  type LayoutFields,
  type LayoutUpdate,
  type NewLayout,
} from '@shared/api/delivery/labels';
import type { OnlyLoaded } from '@shared/api/rules/fields';
import { LIMITS } from '@shared/api/rules/limits';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { notFound, Refusal } from '@server/platform/errors/refusal';
import { ensureAsLoaded } from '@server/platform/requests/as-seen';
import type { Author } from '@server/platform/requests/author';
import { logActivity } from '@server/store/activity/activity-log';
import { PLAIN_LAYOUT } from './built-in';
import { faultOfLayout } from './check-layout';
import type { LabelLayoutRow } from './tables';

const toLayout = ({ id, layout }: LabelLayoutRow): SavedLayout => ({
  _id: id,
  ...(JSON.parse(layout) as LayoutFields),
});

/** The oldest first. */
export const listLayouts = async (db: Reader): Promise<SavedLayout[]> =>
  (await db.selectFrom('label_layouts').selectAll().orderBy('id').execute()).map(toLayout);

export async function getLayout(db: Reader, id: string): Promise<SavedLayout> {
  const row = await db
    .selectFrom('label_layouts')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) throw notFound('layout');
  return toLayout(row);
}

export const createLayout = (
  shop: Context,
  fields: NewLayout,
  author: Author,
): Promise<SavedLayout> =>
  changeLayouts(shop, author, async (tx) => {
    const others = await listLayouts(tx);
    if (others.length >= LIMITS.labelLayouts) {
      const most = LIMITS.labelLayouts;
      throw new Refusal(
        'invalid_input',
        msg('A store can have up to {most} layouts. Delete one first.', { most }),
      );
    }
    const row = { id: newId(), layout: checked({ ...PLAIN_LAYOUT, ...fields }, others) };
    await tx.insertInto('label_layouts').values(row).execute();
    return [toLayout(row), msg('Added the label layout “{name}”', { name: fields.name })];
  });

export const updateLayout = (
  shop: Context,
  id: string,
  update: LayoutUpdate,
  author: Author,
): Promise<SavedLayout> =>
  changeLayouts(shop, author, async (tx) => {
    const changed = layoutFields.parse({ ...(await getAsLoaded(tx, id, update)), ...update });
    const others = (await listLayouts(tx)).filter(({ _id }) => _id !== id);
    const layout = checked(changed, others);
    await tx.updateTable('label_layouts').set({ layout }).where('id', '=', id).execute();
    return [
      toLayout({ id, layout }),
      msg('Changed the label layout “{name}”', { name: changed.name }),
    ];
  });

export const deleteLayout = (
  shop: Context,
  id: string,
  shown: OnlyLoaded,
  author: Author,
): Promise<SavedLayout> =>
  changeLayouts(shop, author, async (tx) => {
    const layout = await getAsLoaded(tx, id, shown);
    await tx.deleteFrom('label_layouts').where('id', '=', id).execute();
    return [layout, msg('Deleted the label layout “{name}”', { name: layout.name })];
  });

/** One change at a time. Each gives its layout, and its entry for the log. */
function changeLayouts(
  shop: Context,
  author: Author,
  change: (tx: Transaction) => Promise<[SavedLayout, Phrase]>,
): Promise<SavedLayout> {
  return shop.db.write(async (tx) => {
    await tx.lock('settings');
    const [layout, summary] = await change(tx);
    await logActivity(tx, { area: 'settings', summary }, { author, at: shop.now() });
    return layout;
  });
}

async function getAsLoaded(tx: Transaction, id: string, edit: OnlyLoaded): Promise<SavedLayout> {
  const layout = await getLayout(tx, id);
  ensureAsLoaded(msg('the layout “{name}”', { name: layout.name }), layout, edit);
  return layout;
}

/** As it is stored. */
function checked(layout: LayoutFields, others: SavedLayout[]): string {
  const twin = others.find(({ name }) => name.toLowerCase() === layout.name.toLowerCase());
  if (twin) {
    throw new Refusal('name_taken', msg('There is already a layout “{name}”', { name: twin.name }));
  }
  const fault = faultOfLayout(layout);
  if (fault) throw new Refusal('invalid_input', fault);
  return JSON.stringify(layout);
}
