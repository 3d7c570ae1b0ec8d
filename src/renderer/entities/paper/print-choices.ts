import * as z from 'zod/mini';
import { paperSizeIn } from '@shared/addresses/paper-size';
import type { ShopInfo } from '@shared/api/store/settings';
import { useShop } from '@renderer/entities/shop/shop-api';
import { createSavedStore } from '@renderer/lib/state/local-storage';
import { useStore } from '@renderer/lib/state/store';
import { KIND_IDS, STATIONERY, type Kind, type Stationery } from './paper-kinds';

type Papers = { [Name in Stationery]: (typeof STATIONERY)[Name][number] };

/** What this device last printed for one order and for many, and each paper that was chosen on it. */
type PrintChoices = Record<'one' | 'many', Kind> & Partial<Papers>;

const ROLLS = { labels: 'label', till: 'roll' } as const;
const A4_PAPERS: Papers = { ...ROLLS, sheets: 'a4', receipts: 'a4', shelf: 'a4Shelf' };
const LETTER_PAPERS: Papers = {
  ...ROLLS,
  sheets: 'letter',
  receipts: 'letter',
  shelf: 'letterShelf',
};

const oneOf = <Id extends string>(ids: readonly Id[]) =>
  z.catch(z.optional(z.enum(ids)), undefined);

const storedChoices: z.ZodMiniType<PrintChoices> = z.object({
  one: z.catch(z.enum(KIND_IDS), 'slips'),
  many: z.catch(z.enum(KIND_IDS), 'pickListAndSlips'),
  sheets: oneOf(STATIONERY.sheets),
  labels: oneOf(STATIONERY.labels),
  receipts: oneOf(STATIONERY.receipts),
  till: oneOf(STATIONERY.till),
  shelf: oneOf(STATIONERY.shelf),
});

export const printChoices = createSavedStore(
  'printChoices',
  storedChoices,
  storedChoices.parse({}),
);

/** The device's choice, or else what is usual in the store's country. With none, the device's counts. */
export function paperFor<Name extends Stationery>(name: Name, { country }: ShopInfo): Papers[Name] {
  const place = country ?? navigator.language.slice(-2);
  const chosen: Partial<Papers> = printChoices.get();
  return chosen[name] ?? (paperSizeIn(place) === 'letter' ? LETTER_PAPERS : A4_PAPERS)[name];
}

export function usePaper<Name extends Stationery>(name: Name): Papers[Name] {
  useStore(printChoices);
  return paperFor(name, useShop());
}
