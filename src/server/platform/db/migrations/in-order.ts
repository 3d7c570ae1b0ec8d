import { createShop } from './001-shop/create-shop';
import { createTallies } from './002-tallies/create-tallies';
import { createTextIndexes } from './003-text-indexes';
import { indexReviews } from './004-review-search';
import { indexSortedTabs } from './005-sorted-tabs';
import { addSafeguards } from './006-safeguards/add-safeguards';
import { openBooks } from './007-books/open-books';
import { addWorkspace } from './008-workspace/add-workspace';
import { addDelivery } from './009-delivery/add-delivery';
import { addOrders } from './010-orders/add-orders';

/** A migration's version is its place in this list. Add at the end; never edit a released one. */
export const MIGRATIONS = [
  createShop,
  createTallies,
  createTextIndexes,
  indexReviews,
  indexSortedTabs,
  addSafeguards,
  openBooks,
  addWorkspace,
  addDelivery,
  addOrders,
];
