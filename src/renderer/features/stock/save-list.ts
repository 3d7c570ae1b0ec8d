import { causeOfNoAnswer, hasCode, leavesDoubt } from '@renderer/api/request-error';
import { done, refused, warning, type Outcome } from '@renderer/scanning/scan-session';
import { randomId } from '@renderer/state/random-id';
import { EMPTY_LIST, myList } from './scanned-list';
import { sendList } from './stock-api';

export async function saveList(kind: 'receive' | 'count'): Promise<Outcome> {
  const store = myList(kind);
  const list = store.get();
  if (list.lines.length === 0) return refused('Scan something first');
  const { note } = list;
  const key = list.key ?? randomId();
  const lines = list.lines.map(({ _id, quantity, lastMoveId }) =>
    kind === 'count' ? { _id, quantity, lastMoveId } : { _id, quantity },
  );

  // Saved before it is sent, so that after a reload the same list goes under the same key.
  store.set({ ...list, key, isUnanswered: true });
  try {
    const path = kind === 'count' ? 'counts' : 'receipts';
    const { message, skipped } = await sendList(path, { lines, note }, key);
    store.set(EMPTY_LIST);
    const leftOut = skipped.map((line) => line.message).join('; ');
    return leftOut ? warning(`${message}. Left out: ${leftOut}`) : done(message);
  } catch (error) {
    if (leavesDoubt(error) || hasCode(error, 'sign_in_required')) {
      return refused(`${causeOfNoAnswer(error)} Send the list again: it is never saved twice.`);
    }
    store.set({ ...list, key: null, isUnanswered: false });
    throw error;
  }
}
