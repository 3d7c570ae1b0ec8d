import {
  keepPreviousData,
  useMutation,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { SelectedIds } from '@shared/api/rules/selection';
import {
  CHANNELS,
  DELIVERY_KINDS,
  ORDER_TABS,
  PAYMENT_METHODS,
  PAYMENT_STATUSES,
  type OrderTab,
} from '@shared/api/sales/order-terms';
import type { ListedOrder, OrderListQuery } from '@shared/api/sales/orders';
import type { Slot } from '@shared/api/sales/shipments';
import type { BulkAnswer, OrderCounts, SortedSelection } from '@shared/api/selling/desk';
import { KIND_NAMES } from '@shared/orders/word-delivery';
import { t } from '@shared/words/say';
import { usePreview, type Preview } from '@renderer/entities/edit/use-preview';
import {
  CHANNEL_NAMES,
  PAYMENT_STATUS_NAMES,
  TAB_NAMES,
} from '@renderer/entities/order/order-names';
import { METHOD_NAMES } from '@renderer/entities/order/payment/payment-names';
import { sendStep, type StepRequest } from '@renderer/entities/order/steps/order-steps';
import { http } from '@renderer/lib/http/http';
import type { Selection } from '@renderer/ui/list/bulk/use-selection';
import { namedFilter, type ListFilter, type ListQuery } from '@renderer/ui/list/list-params';
import { useServerList, type ServerList } from '@renderer/ui/list/use-server-list';

const SORTS: OrderListQuery['sort'][] = [
  'user',
  'createdAt',
  'totalPrice',
  'paidAt',
  'deliveredAt',
  'slot',
];

const filters = (): ListFilter[] => [
  { ...namedFilter('tab', t('Tab|of a list'), ORDER_TABS, TAB_NAMES), control: 'none' },
  namedFilter('paymentStatus', t('Payment'), PAYMENT_STATUSES, PAYMENT_STATUS_NAMES),
  namedFilter('paymentMethod', t('Method|of payment'), PAYMENT_METHODS, METHOD_NAMES),
  namedFilter('channel', t('Channel'), CHANNELS, CHANNEL_NAMES),
  { name: 'from', label: t('From|day'), options: [], control: 'day' },
  { name: 'to', label: t('To|day'), options: [], control: 'day' },
  {
    name: 'isOverpaid',
    label: t('To pay back'),
    options: [{ value: 'true', label: t('Yes') }],
    control: 'none',
  },
  // `MoreFilters` offers these.
  {
    ...namedFilter('deliveryKind', t('Kind of delivery'), DELIVERY_KINDS, KIND_NAMES),
    control: 'none',
  },
  ...['deliveryMethodId', 'zoneId', 'slotDay', 'slotStart'].map((name): ListFilter => ({
    name,
    label: name,
    options: [],
    isOpenEnded: true,
    control: 'none',
  })),
];

/** They give up their place in the toolbar where there are filters for delivery too. */
export const FOLDED_FILTERS = ['paymentMethod', 'channel'];

export function useAllOrders(isFolded: boolean): ServerList<ListedOrder> {
  return useServerList({
    subject: 'orders',
    path: '/api/orders/all',
    sorts: SORTS,
    filters: filters().map((filter) =>
      isFolded && FOLDED_FILTERS.includes(filter.name) ? { ...filter, control: 'none' } : filter,
    ),
  });
}

export function useOrderCounts({ tab, ...filter }: ListQuery): UseQueryResult<OrderCounts> {
  return useQuery({
    queryKey: ['orders', 'counts', filter],
    queryFn: async () =>
      (await http.get<OrderCounts>('/api/orders/counts', { params: filter })).data,
    placeholderData: keepPreviousData,
  });
}

export function useBookedSlots(day?: string): UseQueryResult<Slot[]> {
  return useQuery({
    queryKey: ['orders', 'slots', day],
    queryFn: async () => (await http.get<Slot[]>('/api/orders/slots', { params: { day } })).data,
    enabled: !!day,
  });
}

/** Gives the function that selects what the filter matches in several tabs. */
export function useSelectTabs(filter: ListQuery, selection: Selection): (tabs: OrderTab[]) => void {
  const idsIn = async (tab: OrderTab): Promise<string[]> =>
    (await http.post<SelectedIds>('/api/orders/selection', { filter: { ...filter, tab } })).data
      .ids;
  return useMutation({
    mutationFn: async (tabs: OrderTab[]) => {
      selection.set([...new Set((await Promise.all(tabs.map(idsIn))).flat())]);
    },
  }).mutate;
}

export function useSortedSelection(ids: string[]): UseQueryResult<SortedSelection> {
  return useQuery({
    // Not under "orders", or every live update would send thousands of ids again.
    queryKey: ['sorted-selection', ids],
    queryFn: async () =>
      (await http.post<SortedSelection>('/api/orders/selection/sorted', { ids })).data,
    enabled: ids.length > 0,
    gcTime: 0,
  });
}

export function useStepPlan(request: StepRequest): Preview<StepRequest, BulkAnswer> {
  return usePreview(request, (step) => sendStep({ ...step, dryRun: true }));
}
