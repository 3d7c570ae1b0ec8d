import { FETCH_LIST } from '@server/catalogue/pictures/fetching/manage-fetches';
import {
  FAMILY_LIST,
  PRODUCT_TALLY,
  SCARCE_PRODUCTS,
} from '@server/catalogue/products/product-tallies';
import { REVIEW_LIST } from '@server/catalogue/reviews/manage-reviews';
import { USER_LIST } from '@server/people/users/manage-users';
import type { Derived } from '@server/platform/db/derived/derived';
import { tallyOfLists } from '@server/platform/db/derived/tallies/counted-lists';
import { ROLLUP } from '@server/sales/books/rollup';
import { ORDER_TALLY } from '@server/sales/orders/lists/order-tally';
import { ACTIVITY_LIST } from '@server/store/activity/activity-log';
import { OUTBOX_LIST } from '@server/store/outbox/manage-outbox';

const LISTS = [
  USER_LIST,
  ACTIVITY_LIST,
  OUTBOX_LIST,
  FETCH_LIST,
  REVIEW_LIST,
  FAMILY_LIST,
  SCARCE_PRODUCTS,
];

/** Every subject's tallies and text indexes: a job folds them, a restore rebuilds them, and `check` proves them. */
export const DERIVED: Derived = {
  tallies: [ORDER_TALLY, PRODUCT_TALLY, tallyOfLists(LISTS), ROLLUP],
  searchedTables: ['orders', 'users', 'activity', 'reviews', 'customers'],
};
