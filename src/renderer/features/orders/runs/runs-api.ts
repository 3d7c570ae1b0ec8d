import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import type {
  ListedRun,
  PhoneCode,
  RunAnswer,
  RunSettlement,
  VanRun,
  WaitingDay,
} from '@shared/api/delivery/runs';
import type { Message } from '@shared/api/rules/fields';
import { SECTIONS } from '@shared/desktop/sections';
import { announceStep, stepReport } from '@renderer/entities/order/steps/order-steps';
import { http } from '@renderer/lib/http/http';
import { queryClient } from '@renderer/lib/http/query-client';
import { createPersonalStore } from '@renderer/lib/state/personal-store';
import { toast } from '@renderer/lib/state/toast';

const pathOf = (id: string): string => `/api/runs/${encodeURIComponent(id)}`;

export const runRoute = (id: string): string => `${SECTIONS.runs.path}/${encodeURIComponent(id)}`;

/** Under "orders", since any change to those may show on a run. So may goods that arrive. */
function useLive<Data>(url: string, params?: object): UseQueryResult<Data> {
  return useQuery({
    queryKey: ['orders', url, params],
    queryFn: async () => (await http.get<Data>(url, { params })).data,
    meta: { alsoFollows: 'products' },
  });
}

/** Those that are planned or out, and with a day also its settled ones. */
export const useRuns = (day?: string): UseQueryResult<ListedRun[]> => useLive('/api/runs', { day });

export const useWaitingDays = (): UseQueryResult<WaitingDay[]> => useLive('/api/runs/waiting');

export const useRun = (id: string): UseQueryResult<VanRun> => useLive(pathOf(id));

/** What the last step left out. The run's screen shows it, so that no dialog stands in the way. */
export const leftOut = createPersonalStore<RunAnswer | null>(null);

const refresh = (): Promise<void> => queryClient.invalidateQueries({ queryKey: ['orders'] });

type Step<Input> = UseMutationResult<RunAnswer, Error, Input>;

function useRunStep<Input>(
  send: (input: Input) => Promise<{ data: RunAnswer }>,
  onDone?: (answer: RunAnswer) => void,
): Step<Input> {
  return useMutation({
    mutationFn: async (input) => (await send(input)).data,
    onSuccess(answer) {
      const { batchId, message, skipped } = answer;
      if (batchId) {
        announceStep(message, batchId);
        leftOut.set(skipped.length > 0 ? answer : null);
        onDone?.(answer);
      } else if (skipped.length > 0) stepReport.set(answer);
      else toast.info(message);
    },
    onSettled: refresh,
  });
}

/** With no `runId` it makes a new run. Then it opens the run. */
export function usePutOnRun(): Step<{ ids: string[]; day?: string; runId: string | null }> {
  const navigate = useNavigate();
  return useRunStep(
    ({ ids, day, runId }) =>
      runId ? http.post(`${pathOf(runId)}/stops`, { ids }) : http.post('/api/runs', { ids, day }),
    ({ runId }) => runId && void navigate(runRoute(runId)),
  );
}

export const useRemoveStops = ({ _id }: VanRun): Step<string[]> =>
  useRunStep((ids) => http.post(`${pathOf(_id)}/stops/remove`, { ids }));

export const useMoveStops = ({ _id }: VanRun): Step<{ ids: string[]; runId: string | null }> =>
  useRunStep((body) => http.post(`${pathOf(_id)}/stops/move`, body));

/** `ids` are all the stops, in the order that the drag has left them in. */
export const usePlaceStop = ({ _id }: VanRun): Step<{ orderId: string; ids: string[] }> =>
  useRunStep(({ orderId, ids }) =>
    http.put(`${pathOf(_id)}/stops/${encodeURIComponent(orderId)}/place`, {
      beforeId: ids[ids.indexOf(orderId) + 1] ?? null,
    }),
  );

export const useSortStops = ({ _id }: VanRun): Step<undefined> =>
  useRunStep(() => http.post(`${pathOf(_id)}/sort`));

export const useSendOut = ({ _id, seen }: VanRun): Step<undefined> =>
  useRunStep(() => http.post(`${pathOf(_id)}/depart`, { seen }));

export const useSettleRun = ({ _id }: VanRun): Step<RunSettlement> =>
  useRunStep((settlement) => http.post(`${pathOf(_id)}/settle`, settlement));

export function usePhoneCode({ _id }: VanRun): UseMutationResult<PhoneCode, Error, undefined> {
  return useMutation({
    mutationFn: async () => (await http.post<PhoneCode>(`${pathOf(_id)}/pairing-codes`)).data,
  });
}

export function useUnpairPhone({ _id }: VanRun): UseMutationResult<Message, Error, undefined> {
  return useMutation({
    mutationFn: async () => (await http.delete<Message>(`${pathOf(_id)}/phone`)).data,
    onSuccess: ({ message }) => toast.success(message),
    onSettled: refresh,
  });
}
