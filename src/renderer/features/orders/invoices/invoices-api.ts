import {
  useMutation,
  useQuery,
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useState } from 'react';
import type {
  BulkInvoiceAnswer,
  BulkInvoiceRequest,
  Invoice,
  InvoicePreview,
  InvoiceRequest,
  InvoiceSums,
  UninvoicedOrder,
} from '@shared/api/sales/invoices';
import type { Order, StepAnswer } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { usePreview, type Preview } from '@renderer/entities/edit/use-preview';
import { orderPath } from '@renderer/entities/order/orders-api';
import { useOrderChange } from '@renderer/entities/order/steps/order-change';
import { shopQuery } from '@renderer/entities/shop/shop-api';
import { getPaged, http, underKey, type Paged } from '@renderer/lib/http/http';
import { queryClient } from '@renderer/lib/http/query-client';
import { randomId } from '@renderer/lib/state/random-id';
import type { ListParams, ListQuery } from '@renderer/ui/list/list-params';
import { useServerList, type ServerList } from '@renderer/ui/list/use-server-list';

const get = async <Answer>(path: string, params?: object): Promise<Answer> =>
  (await http.get<Answer>(path, { params })).data;

export function useInvoicesOf({ _id, isInvoiced }: Order): UseQueryResult<Invoice[]> {
  return useQuery({
    queryKey: ['orders', 'invoices', _id],
    queryFn: () => get<Invoice[]>(`${orderPath(_id)}/invoices`),
    enabled: isInvoiced,
  });
}

export const useInvoicePreview = (orderId: string): Preview<object, InvoicePreview> =>
  usePreview({ orderId }, () => get<InvoicePreview>(`${orderPath(orderId)}/invoice-preview`));

/** The first invoice brings Invoices into the sidebar. */
function refreshShop(): void {
  void queryClient.invalidateQueries({ queryKey: shopQuery.queryKey });
}

export function useIssueInvoice(
  orderId: string,
): UseMutationResult<StepAnswer, Error, InvoiceRequest> {
  const [key] = useState(randomId);
  return useOrderChange((wish: InvoiceRequest) =>
    http.post(`${orderPath(orderId)}/invoices`, wish, underKey(key)).finally(refreshShop),
  );
}

type Bulk = Pick<BulkInvoiceRequest, 'ids' | 'seen'>;

const BULK_PATH = '/api/invoices/bulk';

export const useBulkPreview = (ids: string[]): Preview<Bulk, BulkInvoiceAnswer> =>
  usePreview({ ids }, async (request, signal) => {
    const dryRun = { ...request, dryRun: true };
    return (await http.post<BulkInvoiceAnswer>(BULK_PATH, dryRun, { signal, timeout: 0 })).data;
  });

export function useIssueMany(): UseMutationResult<BulkInvoiceAnswer, Error, Bulk> {
  const [key] = useState(randomId);
  return useMutation({
    mutationFn: async (request) =>
      (await http.post<BulkInvoiceAnswer>(BULK_PATH, request, { ...underKey(key), timeout: 0 }))
        .data,
    onSettled() {
      refreshShop();
      void queryClient.invalidateQueries({ queryKey: ['orders'] });
    },
  });
}

export function useInvoiceList(): ServerList<Invoice> {
  const options = ['unpaid', 'overdue'].map((value) => ({ value, label: value }));
  return useServerList({
    subject: 'orders',
    path: '/api/invoices',
    sorts: [],
    filters: [
      { name: 'status', label: t('Status'), options, control: 'none' },
      { name: 'from', label: t('Issued from'), options: [], control: 'day' },
      { name: 'to', label: t('Issued until'), options: [], control: 'day' },
    ],
  });
}

export function useInvoiceSums({ query, from, to }: ListQuery): UseQueryResult<InvoiceSums> {
  const filter = { query, from, to };
  return useQuery({
    queryKey: ['orders', 'invoice sums', filter],
    queryFn: () => get<InvoiceSums>('/api/invoices/sums', filter),
    placeholderData: keepPreviousData,
  });
}

export function useUninvoiced(
  filter: ListQuery,
  paging: Pick<ListParams, 'page' | 'pageSize'>,
): UseQueryResult<Paged<UninvoicedOrder>> {
  const params = { ...filter, ...paging };
  return useQuery({
    queryKey: ['orders', 'uninvoiced', params],
    queryFn: () => getPaged<UninvoicedOrder>('/api/invoices/uninvoiced', params),
    placeholderData: keepPreviousData,
    meta: { toastsError: true },
  });
}
