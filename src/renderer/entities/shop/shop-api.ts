import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { ShopInfo } from '@shared/api/store/settings';
import { isoDay } from '@shared/time/dates';
import { http } from '@renderer/lib/http/http';

export const shopQuery = queryOptions({
  queryKey: ['shop'],
  queryFn: async () => (await http.get<ShopInfo>('/api/shop')).data,
  staleTime: 60_000,
  meta: { isPublic: true },
});

/** Never waits: no screen is shown before the shop has loaded. */
export const useShop = (): ShopInfo => useSuspenseQuery(shopQuery).data;

/** For a screen that quotes the shop's terms, which no live feed keeps up to date. */
export const useFreshShop = (): ShopInfo =>
  useSuspenseQuery({ ...shopQuery, refetchOnMount: 'always' }).data;

/** Today on the shop's calendar, as `YYYY-MM-DD`. */
export function useShopDay(): string {
  const [openedAt] = useState(Date.now);
  return isoDay(openedAt, useShop().timeZone);
}
