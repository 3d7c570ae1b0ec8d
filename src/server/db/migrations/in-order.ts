import { createShop } from './001-shop';
import { createRefunds } from './002-refunds';
import { createMail } from './003-mail';
import { createDevices } from './004-devices';
import { addCounter } from './005-counter';
import { movePublicAddress } from './006-public-address';
import { createGalleries } from './007-pictures';
import { indexStockAdjustments } from './008-stock-adjustments';
import { createSearch } from './009-search';
import { addStockWork } from './010-stock-work';
import { createDiscounts } from './011-discounts';
import { createTallies } from './012-tallies';
import { indexLists } from './013-list-indexes';

/** A migration's version is its place in this list. Add at the end; never edit a released one. */
export const MIGRATIONS = [
  createShop,
  createRefunds,
  createMail,
  createDevices,
  addCounter,
  movePublicAddress,
  createGalleries,
  indexStockAdjustments,
  createSearch,
  addStockWork,
  createDiscounts,
  createTallies,
  indexLists,
];
