import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { StaffProduct } from '@shared/api/catalogue/products';
import type { GoodsFacts } from '@shared/api/delivery/goods';
import type { DeliveryMethod, MethodUpdate, NewMethod } from '@shared/api/delivery/methods';
import type { Offers, OffersRequest } from '@shared/api/delivery/offers';
import type { Zone, ZoneInput } from '@shared/api/delivery/zones';
import { t } from '@shared/words/say';
import { http } from '@renderer/lib/http/http';
import { queryClient } from '@renderer/lib/http/query-client';
import { RequestError } from '@renderer/lib/http/request-error';

const METHODS = '/api/delivery-methods';
const ZONES = '/api/delivery-zones';

const pathOf = (list: string, id: string): string => `${list}/${encodeURIComponent(id)}`;

/** A refusal often means that a colleague was quicker, so all is fetched again either way. */
async function thenRefresh<Answer>(request: Promise<{ data: Answer }>): Promise<Answer> {
  try {
    return (await request).data;
  } finally {
    await Promise.all(
      ['delivery', 'shop', 'settings'].map((key) =>
        queryClient.invalidateQueries({ queryKey: [key] }),
      ),
    );
  }
}

async function fetchOne<Row extends { _id: string }>(list: string, id: string): Promise<Row> {
  const found = (await http.get<Row[]>(list)).data.find(({ _id }) => _id === id);
  if (!found) throw new RequestError(t('Someone else has deleted this.'), 'not_found');
  return found;
}

export const fetchMethod = (id: string): Promise<DeliveryMethod> => fetchOne(METHODS, id);

export const createMethod = (method: NewMethod): Promise<DeliveryMethod> =>
  thenRefresh(http.post<DeliveryMethod>(METHODS, method));

export const updateMethod = (id: string, update: MethodUpdate): Promise<DeliveryMethod> =>
  thenRefresh(http.put<DeliveryMethod>(pathOf(METHODS, id), update));

export const deleteMethod = ({ _id, ...loaded }: DeliveryMethod): Promise<unknown> =>
  thenRefresh(http.delete(pathOf(METHODS, _id), { data: { loaded } }));

export const fetchZone = (id: string): Promise<Zone> => fetchOne(ZONES, id);

export const createZone = (zone: ZoneInput): Promise<Zone> =>
  thenRefresh(http.post<Zone>(ZONES, zone));

export const updateZone = (id: string, update: ZoneInput): Promise<Zone> =>
  thenRefresh(http.put<Zone>(pathOf(ZONES, id), update));

export const deleteZone = ({ _id, ...loaded }: Zone): Promise<unknown> =>
  thenRefresh(http.delete(pathOf(ZONES, _id), { data: { loaded } }));

export function useGoodsFacts(): UseQueryResult<GoodsFacts> {
  return useQuery({
    queryKey: ['delivery', 'goods facts'],
    queryFn: async () => (await http.get<GoodsFacts>('/api/products/all/delivery-facts')).data,
  });
}

export function useOffers(request: OffersRequest | null): UseQueryResult<Offers> {
  return useQuery({
    queryKey: ['delivery', 'tried', request],
    queryFn: request
      ? async () => (await http.post<Offers>('/api/delivery-offers', request)).data
      : skipToken,
    placeholderData: request ? keepPreviousData : undefined,
    gcTime: 0,
  });
}

export function useFoundProducts(query: string): UseQueryResult<StaffProduct[]> {
  return useQuery({
    queryKey: ['products', 'to try', query],
    async queryFn({ signal }) {
      const params = { query, status: 'published', pageSize: 20 };
      return (await http.get<StaffProduct[]>('/api/products/all', { params, signal })).data;
    },
    placeholderData: keepPreviousData,
  });
}
