import * as z from 'zod/mini';
import type { Product } from '@shared/api/catalogue/products';
import type { StockLevel } from '@shared/api/catalogue/stock';
import { LIMITS } from '@shared/api/rules/limits';
import { wordLine } from '@shared/catalogue/word-line';
import { formatNumber } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { done, refused, type Notice, type Outcome } from '@renderer/entities/scanning/scan-session';
import { fetchLevel } from '@renderer/entities/stock/stock-api';
import { session } from '@renderer/lib/identity/session';
import { orNull, soundItems } from '@renderer/lib/state/stored-shapes';
import type { Store } from '@renderer/lib/state/store';
import { createUserStores } from '@renderer/lib/state/user-stores';

export type ListKind = 'receive' | 'count' | 'labels';

/** A product's level, and when it was read. */
export type Reading = Omit<StockLevel, 'holders' | 'unpacked'> & { readAt?: string };

/** Its own reading is of the moment for which its quantity holds. */
export interface ScannedLine extends Reading {
  _id: string;
  name: string;
  image: string;
  quantity: number;
  /** The latest reading, and the quantity then. If another is typed, it holds for that moment. */
  latest?: { reading: Reading; quantity: number };
  /** Set if units came in between two scans, until the quantity is typed. */
  hasMoreComeIn?: boolean;
  /** What was said about an earlier count: whether this one adds to it. */
  choice?: { countId: string; adds: boolean };
}

export interface ScannedList {
  /** The latest first. */
  lines: ScannedLine[];
  note: string;
  /** Given when the list is first sent, and kept until it is saved or cleared. */
  key: string | null;
  /** Set while it may or may not have been saved. It cannot change until that is known. */
  isUnanswered: boolean;
}

export const EMPTY_LIST: ScannedList = { lines: [], note: '', key: null, isUnanswered: false };

const storedLine = z.pipe(
  z.looseObject({
    _id: z.string(),
    name: z.string(),
    image: z.string(),
    quantity: z.number(),
    countInStock: z.number(),
    lastMoveId: z.nullable(z.string()),
  }),
  // A line that an older release stored has only the available stock.
  z.transform((line): ScannedLine => {
    const { countInStock } = line;
    const figures = { onHand: countInStock, onShelf: countInStock, held: 0, backordered: 0 };
    return { ...figures, lastCount: null, ...line };
  }),
);

const storedList = z.object({
  lines: soundItems(storedLine),
  note: z.string(),
  key: orNull(z.string()),
  isUnanswered: z.boolean(),
});

const LISTS = {
  receive: createUserStores('stockToReceive', storedList, EMPTY_LIST),
  count: createUserStores('stockCounted', storedList, EMPTY_LIST),
  labels: createUserStores('stockToLabel', storedList, EMPTY_LIST),
};

export const myList = (kind: ListKind): Store<ScannedList> => LISTS[kind](session.get().user?._id);

export function editLines(kind: ListKind, edit: (lines: ScannedLine[]) => ScannedLine[]): Outcome {
  const store = myList(kind);
  const list = store.get();
  if (list.isUnanswered)
    return refused(t('This list may have been saved. Send it again to find out.'));
  const lines = edit(list.lines);
  if (lines.length > LIMITS.stockLines) {
    return refused(
      t('A list holds {most} products. Finish it, and start another.', { most: LIMITS.stockLines }),
    );
  }
  store.set(lines.length > 0 ? { ...list, lines } : { ...EMPTY_LIST, note: list.note });
  return null;
}

export const changeLine = (
  kind: ListKind,
  id: string,
  change: (line: ScannedLine) => Partial<ScannedLine>,
): Outcome =>
  editLines(kind, (lines) =>
    lines.map((line) => (line._id === id ? { ...line, ...change(line) } : line)),
  );

export const findLine = (kind: ListKind, id: string): ScannedLine | undefined =>
  myList(kind)
    .get()
    .lines.find((line) => line._id === id);

export async function readLevel(id: string): Promise<Reading> {
  const { holders, unpacked, ...level } = await fetchLevel(id);
  return { ...level, readAt: new Date().toISOString() };
}

/**
 * The line with the reading that its quantity goes by. This is worked out late, because a
 * scanner's keys pass through a quantity's field and are taken out again.
 */
export function asTyped(line: ScannedLine): ScannedLine {
  const { latest, quantity } = line;
  if (!latest || latest.quantity === quantity) return line;
  return { ...line, ...latest.reading, latest: undefined, hasMoreComeIn: false };
}

function scannedAgain(line: ScannedLine, reading: Reading): ScannedLine {
  // What has left the shelf since may be among the units that were scanned, so their moment stays.
  if (reading.onShelf < line.onShelf) return line;
  const hasMoreComeIn = line.hasMoreComeIn || reading.onShelf > line.onShelf;
  return { ...line, ...reading, hasMoreComeIn };
}

export async function addUnit(kind: ListKind, product: Product): Promise<Notice> {
  const { _id, image } = product;
  const name = wordLine(product).label;
  if (!product.isCounted && kind !== 'labels') return refused(t('{name} is not counted', { name }));
  // Only a count depends on the moment of each scan.
  const known = kind === 'count' ? undefined : findLine(kind, _id)?.latest?.reading;
  const reading = known ?? (await readLevel(_id));
  const earlier = findLine(kind, _id);
  const line = earlier ? scannedAgain(asTyped(earlier), reading) : { ...reading, _id, name, image };
  const quantity = (earlier?.quantity ?? 0) + 1;
  const others = (lines: ScannedLine[]): ScannedLine[] => lines.filter((one) => one._id !== _id);
  return (
    editLines(kind, (lines) => [
      { ...line, quantity, latest: { reading, quantity } },
      ...others(lines),
    ]) ?? done(`${formatNumber(quantity)} × ${name}`)
  );
}
