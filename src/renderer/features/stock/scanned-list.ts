import { formatCount } from '@shared/count-of';
import { LIMITS } from '@shared/limits';
import type { Product } from '@shared/schemas/products';
import type { StockLevel } from '@shared/schemas/stock';
import { nameWithOptions } from '@renderer/components/option-text';
import { done, refused, type Notice, type Outcome } from '@renderer/scanning/scan-session';
import { session } from '@renderer/session/session';
import { hasFields } from '@renderer/state/has-fields';
import type { Store } from '@renderer/state/store';
import { createUserStores } from '@renderer/state/user-stores';
import { fetchLevel } from './stock-api';

export type ListKind = 'receive' | 'count' | 'labels';

/** The level is that of when the product was first scanned. */
export interface ScannedLine extends StockLevel {
  _id: string;
  name: string;
  image: string;
  quantity: number;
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

function isLine(line: unknown): line is ScannedLine {
  const texts = { _id: 'string', name: 'string', image: 'string' } as const;
  return (
    hasFields(line, { ...texts, quantity: 'number', countInStock: 'number', unpacked: 'number' }) &&
    (line.lastMoveId === null || typeof line.lastMoveId === 'string')
  );
}

function revive(stored: unknown): ScannedList {
  if (!hasFields(stored, { note: 'string', isUnanswered: 'boolean' })) return EMPTY_LIST;
  const { lines, note, key, isUnanswered } = stored;
  const soundLines = Array.isArray(lines) ? lines.filter(isLine) : [];
  return { lines: soundLines, note, key: typeof key === 'string' ? key : null, isUnanswered };
}

const LISTS = {
  receive: createUserStores('stockToReceive', revive),
  count: createUserStores('stockCounted', revive),
  labels: createUserStores('stockToLabel', revive),
};

export const myList = (kind: ListKind): Store<ScannedList> => LISTS[kind](session.get().user?._id);

export function editLines(kind: ListKind, edit: (lines: ScannedLine[]) => ScannedLine[]): Outcome {
  const store = myList(kind);
  const list = store.get();
  if (list.isUnanswered)
    return refused('This list may have been saved. Send it again to find out.');
  const lines = edit(list.lines);
  if (lines.length > LIMITS.stockLines) {
    return refused(`A list holds ${LIMITS.stockLines} products. Finish it, and start another.`);
  }
  store.set(lines.length > 0 ? { ...list, lines } : { ...EMPTY_LIST, note: list.note });
  return null;
}

export async function addUnit(kind: ListKind, product: Product): Promise<Notice> {
  const { _id, image } = product;
  const name = nameWithOptions(product);
  if (!product.isCounted && kind !== 'labels') return refused(`${name} is not counted`);
  const earlier = myList(kind)
    .get()
    .lines.find((line) => line._id === _id);
  const line = earlier ?? { _id, name, image, quantity: 0, ...(await fetchLevel(_id)) };
  const quantity = line.quantity + 1;
  const others = (lines: ScannedLine[]): ScannedLine[] => lines.filter((one) => one._id !== _id);
  return (
    editLines(kind, (lines) => [{ ...line, quantity }, ...others(lines)]) ??
    done(`${formatCount(quantity)} × ${name}`)
  );
}
