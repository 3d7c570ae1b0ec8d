import type {
  PhrasedInvitation,
  PhrasedOwnReview,
  ReviewBody,
} from '@shared/api/catalogue/reviews';
import { PAID_STATUSES } from '@shared/api/sales/order-terms';
import { msg } from '@shared/words/phrase';
import { signInRequired, type Account } from '@server/platform/access/callers';
import type { Context } from '@server/platform/context';
import type { Reader, Transaction } from '@server/platform/db/database';
import { fold } from '@server/platform/db/derived/text/text-search';
import { newId } from '@server/platform/db/ids/ids';
import { notFound, Refusal } from '@server/platform/errors/refusal';
import { ensureAsLoaded } from '@server/platform/requests/as-seen';
import { familyOf, listedFamilyOf } from './find-reviews';
import { lockReviews, refreshRating } from './rating';
import { publicName, toReview } from './review-view';
import type { ReviewRow } from './tables';

export async function getOwnReview(
  db: Reader,
  productId: string,
  account: Account,
): Promise<PhrasedOwnReview> {
  return ownReviewOf(db, await listedFamilyOf(db, productId), account);
}

/** Each family of the caller's paid order that is still on sale, once. */
export async function listInvitations(
  db: Reader,
  orderId: string,
  account: Account,
): Promise<PhrasedInvitation[]> {
  const order = await db
    .selectFrom('orders')
    .select('payment_status')
    .where('id', '=', orderId)
    .where('user_id', '=', account.id)
    .executeTakeFirstOrThrow(() => notFound('order'));
  if (!PAID_STATUSES.includes(order.payment_status)) return [];

  const lines = await db
    .selectFrom('order_lines')
    .innerJoin('products', 'products.id', 'product_id')
    .innerJoin('families', 'families.id', 'family_id')
    .select(['family_id', 'product_id', 'families.name', 'families.slug'])
    .where('order_id', '=', orderId)
    .where('quantity', '>', 0)
    .where('published_count', '>', 0)
    .orderBy('order_lines.position')
    .execute();
  const invitations: PhrasedInvitation[] = [];
  for (const [familyId, line] of new Map(lines.map((line) => [line.family_id, line]))) {
    const own = toOwnReview(await findRow(db, familyId, account), account, true);
    invitations.push({ ...own, productId: line.product_id, name: line.name, slug: line.slug });
  }
  return invitations;
}

/** Writes the caller's one review of the family, or changes it. One that was hidden stays so. */
export function saveReview(
  shop: Context,
  productId: string,
  review: ReviewBody,
  account: Account,
): Promise<PhrasedOwnReview> {
  return shop.db.write(async (tx) => {
    const familyId = await listedFamilyOf(tx, productId);
    const before = await lockRow(tx, familyId, account);
    const stands = before?.is_withdrawn === 0;
    if (!stands && !(await hasBought(tx, familyId, account))) {
      throw new Refusal(
        'forbidden',
        msg('Only customers who have paid for this product can review it'),
      );
    }
    ensureAsLoaded(
      msg('your review'),
      stands ? { stars: before.stars, text: before.text } : {},
      review,
    );

    const { stars, text } = review;
    const columns = { stars, text, search_text: fold(text), is_withdrawn: 0 } as const;
    const fresh = { ...columns, created_at: shop.now(), edited_at: null };
    if (!before) {
      const row = { id: newId(), family_id: familyId, user_id: account.id };
      await tx
        .insertInto('reviews')
        .values({ ...row, ...fresh, is_hidden: 0, is_sample: 0 })
        .execute();
    } else if (!stands || before.stars !== stars || before.text !== text) {
      const changes = stands ? { ...columns, edited_at: shop.now() } : fresh;
      await tx.updateTable('reviews').set(changes).where('id', '=', before.id).execute();
    }
    await refreshRating(tx, familyId);
    return ownReviewOf(tx, familyId, account);
  });
}

export function deleteReview(shop: Context, productId: string, account: Account): Promise<void> {
  return shop.db.write(async (tx) => {
    const { id: familyId } = await familyOf(tx, productId);
    const row = await lockRow(tx, familyId, account);
    if (!row) return;
    if (row.is_hidden) {
      const emptied = { text: '', search_text: '', is_withdrawn: 1 } as const;
      await tx.updateTable('reviews').set(emptied).where('id', '=', row.id).execute();
    } else {
      await tx.deleteFrom('reviews').where('id', '=', row.id).execute();
    }
    await refreshRating(tx, familyId);
  });
}

async function ownReviewOf(
  db: Reader,
  familyId: string,
  account: Account,
): Promise<PhrasedOwnReview> {
  const row = await findRow(db, familyId, account);
  return toOwnReview(row, account, await hasBought(db, familyId, account));
}

function toOwnReview(
  row: ReviewRow | undefined,
  { name }: Account,
  isBuyer: boolean,
): PhrasedOwnReview {
  const review =
    row?.is_withdrawn === 0 ? { ...toReview(row, name), isHidden: row.is_hidden === 1 } : null;
  return { canReview: isBuyer || review !== null, author: publicName(name), review };
}

const findRow = (db: Reader, familyId: string, account: Account): Promise<ReviewRow | undefined> =>
  db
    .selectFrom('reviews')
    .selectAll()
    .where('user_id', '=', account.id)
    .where('family_id', '=', familyId)
    .executeTakeFirst();

/** Neither the account nor the family can be deleted until the transaction ends. */
async function lockRow(
  tx: Transaction,
  familyId: string,
  account: Account,
): Promise<ReviewRow | undefined> {
  await tx
    .selectFrom('users')
    .select('id')
    .where('id', '=', account.id)
    .forShare()
    .executeTakeFirstOrThrow(signInRequired);
  if (!(await lockReviews(tx, familyId))) throw notFound('product');
  return findRow(tx, familyId, account);
}

async function hasBought(db: Reader, familyId: string, account: Account): Promise<boolean> {
  const line = await db
    .selectFrom('orders')
    .innerJoin('order_lines', 'order_id', 'orders.id')
    .innerJoin('products', 'products.id', 'product_id')
    .select('order_id')
    .where('user_id', '=', account.id)
    .where('payment_status', 'in', PAID_STATUSES)
    .where('quantity', '>', 0)
    .where('family_id', '=', familyId)
    .limit(1)
    .executeTakeFirst();
  return line !== undefined;
}
