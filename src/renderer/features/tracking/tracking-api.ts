import {
  keepPreviousData,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { LIMITS } from '@shared/limits';
import type { StepAnswer } from '@shared/schemas/orders';
import type {
  TrackingImportOptions,
  TrackingInput,
  TrackingReport,
} from '@shared/schemas/tracking';
import { http } from '@renderer/api/http';
import { useOrderChange } from '@renderer/api/order-change';
import { announceStep } from '@renderer/api/order-steps';
import { orderPath } from '@renderer/api/orders';
import { LOAD_ONCE, queryClient } from '@renderer/api/query-client';

/** A copy of the file as it was chosen, so that what is imported is what was previewed. */
export interface ChosenCsv {
  name: string;
  content: Blob;
  chosenAt: number;
}

export async function copyOf(file: File): Promise<ChosenCsv> {
  // One byte over the limit is enough for the server to refuse it.
  const bytes = await file.slice(0, LIMITS.trackingFileBytes + 1).arrayBuffer();
  return { name: file.name, content: new Blob([bytes]), chosenAt: Date.now() };
}

async function sendFile(csv: ChosenCsv, params: TrackingImportOptions): Promise<TrackingReport> {
  const form = { file: new File([csv.content], csv.name) };
  const path = '/api/orders/tracking-import';
  return (await http.postForm<TrackingReport>(path, form, { params, timeout: 0 })).data;
}

export function usePreview(
  csv: ChosenCsv,
  options: TrackingImportOptions,
): UseQueryResult<TrackingReport> {
  return useQuery({
    queryKey: ['tracking-preview', csv, options],
    queryFn: () => sendFile(csv, { ...options, dryRun: true }),
    placeholderData: keepPreviousData,
    ...LOAD_ONCE,
  });
}

export function useImport(
  csv: ChosenCsv,
): UseMutationResult<TrackingReport, Error, TrackingImportOptions> {
  return useMutation({
    mutationFn: (options) => sendFile(csv, options),
    onSuccess: ({ batchId, message }) => announceStep(message, batchId),
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['orders'] }),
  });
}

/** Null removes it. */
export function useSetTracking(
  id: string,
): UseMutationResult<StepAnswer, Error, TrackingInput | null> {
  const path = `${orderPath(id)}/tracking`;
  return useOrderChange((input) => (input ? http.put(path, input) : http.delete(path)));
}
