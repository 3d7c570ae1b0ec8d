import { useMutation, useQuery } from '@tanstack/react-query';
import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import { LIMITS } from '@shared/api/rules/limits';
import type { Order, StepAnswer } from '@shared/api/sales/orders';
import type { Tracking, TrackingColumns, TrackingEdit } from '@shared/api/sales/tracking';
import type {
  TrackingImportOptions,
  TrackingLine,
  TrackingReport,
} from '@shared/api/sales/tracking';
import { t } from '@shared/words/say';
import { usePreview, type Preview } from '@renderer/entities/edit/use-preview';
import { orderPath } from '@renderer/entities/order/orders-api';
import { showChange, useOrderChange } from '@renderer/entities/order/steps/order-change';
import { announceStep, stepReport } from '@renderer/entities/order/steps/order-steps';
import { http } from '@renderer/lib/http/http';
import { LOAD_ONCE, queryClient } from '@renderer/lib/http/query-client';

const IMPORT_PATH = '/api/orders/tracking-import';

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

async function sendFile<Answer>(
  path: string,
  csv: ChosenCsv,
  { seen, ...params }: TrackingImportOptions & { seen?: string } = {},
): Promise<Answer> {
  const form = { seen, file: new File([csv.content], csv.name) };
  return (await http.postForm<Answer>(path, form, { params, timeout: 0 })).data;
}

export function useColumns(csv: ChosenCsv): UseQueryResult<TrackingColumns> {
  return useQuery({
    ...LOAD_ONCE,
    queryKey: ['tracking-columns', csv],
    queryFn: () => sendFile<TrackingColumns>(`${IMPORT_PATH}/columns`, csv),
  });
}

type ImportPlan = Preview<TrackingImportOptions, TrackingReport>;

export function useImportPlan(csv: ChosenCsv, options: TrackingImportOptions | null): ImportPlan {
  return usePreview(options, (asked) =>
    sendFile<TrackingReport>(IMPORT_PATH, csv, { ...asked, dryRun: true }),
  );
}

export const isChange = ({ outcome, ships }: TrackingLine): boolean =>
  ships || (outcome !== 'unchanged' && outcome !== 'skipped');

/** An order has a line for each of its parcels. */
export const countOrders = (lines: TrackingLine[]): number =>
  new Set(lines.map(({ orderNumber }) => orderNumber)).size;

/** The lines that the import skipped and its preview did not. */
function skippedSince(plan: TrackingReport, { lines }: TrackingReport): TrackingLine[] {
  const known = new Set(plan.lines.filter(isSkipped).map(({ line }) => line));
  return lines.filter((one) => isSkipped(one) && !known.has(one.line));
}

const isSkipped = ({ outcome }: TrackingLine): boolean => outcome === 'skipped';

export function useImport(
  csv: ChosenCsv,
): UseMutationResult<TrackingReport, Error, NonNullable<ImportPlan['shown']>> {
  return useMutation({
    mutationFn: ({ request }) => sendFile<TrackingReport>(IMPORT_PATH, csv, request),
    onSuccess(report, { plan }) {
      const { message, batchId, lines } = report;
      const skipped = skippedSince(plan, report).map(({ line, note }, index) => ({
        id: String(index),
        message: t('Line {line}: {note}', { line, note }),
      }));
      if (lines.some(isChange) || skipped.length === 0) announceStep(message, batchId);
      if (skipped.length > 0) stepReport.set({ message, skipped, done: [] });
    },
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['orders'] }),
  });
}

export const trackingPath = (id: string, shipmentId?: string): string =>
  shipmentId ? `${orderPath(id)}/shipments/${shipmentId}/tracking` : `${orderPath(id)}/tracking`;

export async function setTracking(path: string, edit: TrackingEdit): Promise<Order> {
  const { data } = await http.put<StepAnswer>(path, edit);
  showChange(data);
  return data.order;
}

/** It is given the tracking as it was shown, and removes no other. */
export function useRemoveTracking(
  path: string,
): UseMutationResult<StepAnswer, Error, Pick<Tracking, 'number'>> {
  return useOrderChange(({ number }) => http.delete(path, { data: { loaded: { number } } }));
}
