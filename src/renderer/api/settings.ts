import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Settings, SettingsUpdate } from '@shared/schemas/settings';
import { toast } from '@renderer/state/toast';
import { http } from './http';
import { LOAD_ONCE, queryClient } from './query-client';

export function useSettings(): UseQueryResult<Settings> {
  return useQuery({
    ...LOAD_ONCE,
    queryKey: ['settings'],
    queryFn: async () => (await http.get<Settings>('/api/settings')).data,
    meta: { toastsError: true },
  });
}

export function useSaveSettings(): UseMutationResult<unknown, Error, SettingsUpdate> {
  return useMutation({
    mutationFn: (update) => http.put('/api/settings', update),
    // The request may hold PayPal's secret.
    gcTime: 0,
    async onSuccess() {
      await queryClient.invalidateQueries();
      toast.success('Settings saved');
    },
  });
}
