import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { BulkAnswer, BulkRequest, UndoAnswer } from '@shared/api/selling/desk';
import { t } from '@shared/words/say';
import { http } from '@renderer/lib/http/http';
import { queryClient } from '@renderer/lib/http/query-client';
import { createPersonalStore } from '@renderer/lib/state/personal-store';
import { toast } from '@renderer/lib/state/toast';

export type StepRequest = Pick<BulkRequest, 'action'> & Partial<BulkRequest>;

// Ten thousand orders may take longer than a page's request is given.
const NO_TIME_LIMIT = { timeout: 0 };

/** The steps taken in this window since the last one that cannot be undone. The latest is last. */
export const undoableSteps = createPersonalStore<{ batchId: string; message: string }[]>([]);

/** An outcome that left orders out, until it has been read. */
export const stepReport = createPersonalStore<UndoAnswer | null>(null);

/** The cancelling steps of this window whose refunds PayPal has yet to answer. */
export const awaitedSteps = createPersonalStore<string[]>([]);

export async function sendStep(request: StepRequest): Promise<BulkAnswer> {
  return (await http.post<BulkAnswer>('/api/orders/bulk', request, NO_TIME_LIMIT)).data;
}

export async function sendUndo(batchId: string): Promise<UndoAnswer> {
  const path = `/api/orders/bulk/${encodeURIComponent(batchId)}/undo`;
  return (await http.post<UndoAnswer>(path, undefined, NO_TIME_LIMIT)).data;
}

async function refreshOrders(): Promise<void> {
  await Promise.all(
    ['orders', 'activity'].map((subject) => queryClient.invalidateQueries({ queryKey: [subject] })),
  );
}

/** A step that cannot be undone withdraws the earlier offers, which would now undo the wrong one. */
export function announceStep(
  message: string,
  batchId?: string | null,
  { isWaiting = false } = {},
): void {
  undoableSteps.set(batchId ? [...undoableSteps.get(), { batchId, message }] : []);
  const tell = isWaiting ? toast.info : toast.success;
  tell(message, batchId ? { label: t('Undo'), run: () => void undoStep(batchId) } : undefined);
}

let lastUndo = Promise.resolve();

/** Takes a step back, and tells the user how that went. It never rejects. */
export async function undoStep(batchId: string): Promise<void> {
  undoableSteps.set(undoableSteps.get().filter((step) => step.batchId !== batchId));
  // An earlier step can be undone only once the later one is.
  lastUndo = lastUndo.then(() => sendUndo(batchId)).then(showUndone, showNotUndone);
  await lastUndo;
  await refreshOrders();
}

function showUndone(answer: UndoAnswer): void {
  if (answer.skipped.length > 0) stepReport.set(answer);
  else toast.success(answer.message);
}

/** Trying again must not reach the step before it. */
function showNotUndone(error: Error): void {
  undoableSteps.set([]);
  toast.failure(error);
}

export function useStep(): UseMutationResult<BulkAnswer, Error, StepRequest> {
  return useMutation({
    mutationFn: sendStep,
    onSuccess(answer) {
      const { batchId, canUndo, message, done, skipped } = answer;
      const isWaiting = answer.waiting.length > 0;
      if (done.length > 0) announceStep(message, canUndo ? batchId : null, { isWaiting });
      if (isWaiting && batchId) awaitedSteps.set([...awaitedSteps.get(), batchId]);
      if (skipped.length > 0) stepReport.set(answer);
    },
    onSettled: refreshOrders,
  });
}
