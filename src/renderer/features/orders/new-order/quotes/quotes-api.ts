import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import {
  QUOTE_STATUSES,
  type QuoteRequest,
  type QuoteStatus,
  type SavedQuote,
} from '@shared/api/desk-orders/quotes';
import { msg, type Phrase } from '@shared/words/phrase';
import { t } from '@shared/words/say';
import { getPaged, http, underKey } from '@renderer/lib/http/http';
import { queryClient } from '@renderer/lib/http/query-client';
import { toast } from '@renderer/lib/state/toast';
import { namedFilter } from '@renderer/ui/list/list-params';
import { useServerList, type ServerList } from '@renderer/ui/list/use-server-list';

const PATH = '/api/quotes';
const pathOf = (id: string): string => `${PATH}/${encodeURIComponent(id)}`;

export const QUOTES_ROUTE = '/admin/quotes';
export const quoteRoute = (id: string): string => `${QUOTES_ROUTE}/${encodeURIComponent(id)}`;

export const QUOTE_STATUS_NAMES: Record<QuoteStatus, Phrase> = {
  open: msg('Open|status'),
  expired: msg('Expired'),
  ordered: msg('Ordered'),
};

// Quotes change along with orders, so they share their topic.
const keyOf = (id: string): string[] => ['orders', PATH, id];

export function useQuoteList(): ServerList<SavedQuote> {
  const filters = [namedFilter('status', t('Status'), QUOTE_STATUSES, QUOTE_STATUS_NAMES)];
  return useServerList({ subject: 'orders', path: PATH, sorts: [], filters });
}

export function useHasQuotes(): boolean {
  const { data } = useQuery({
    queryKey: keyOf('any'),
    queryFn: async () => (await getPaged(PATH, { pageSize: 1 })).total > 0,
  });
  return data ?? false;
}

export function useQuote(id: string): UseQueryResult<SavedQuote> {
  return useQuery({
    queryKey: keyOf(id),
    queryFn: async () => (await http.get<SavedQuote>(pathOf(id))).data,
  });
}

/** With no id it adds one, once for a key. */
export async function saveQuote(
  id: string | undefined,
  body: QuoteRequest,
  key: string,
): Promise<SavedQuote> {
  const { data } = await (id
    ? http.put<SavedQuote>(pathOf(id), body)
    : http.post<SavedQuote>(PATH, body, underKey(key)));
  queryClient.setQueryData(keyOf(data._id), data);
  return data;
}

export function useDeleteQuote(): UseMutationResult<unknown, Error, SavedQuote> {
  return useMutation({
    mutationFn: ({ _id, revision }) => http.delete(pathOf(_id), { data: { loaded: { revision } } }),
    onSuccess: () => toast.success(t('Quote deleted')),
  });
}
