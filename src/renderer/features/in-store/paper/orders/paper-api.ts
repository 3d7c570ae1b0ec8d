import {
  queryOptions,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useState } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import type { Order } from '@shared/api/sales/orders';
import type { Printout } from '@shared/desktop/bridge';
import { useShop } from '@renderer/entities/shop/shop-api';
import { http } from '@renderer/lib/http/http';
import { queryClient, SHOWS_OWN_ERROR } from '@renderer/lib/http/query-client';
import type { Kind, PaperId } from '@renderer/entities/paper/paper-kinds';
import { contentsOf, countParts } from './print-parts';

/** Orders that a dialog has held for longer are fetched again before they are printed. */
const FRESH_MS = 10_000;

interface PrintRequest {
  kind: Kind;
  paper: PaperId;
  part: number;
  send: (printout: Printout) => Promise<boolean>;
}

interface Printing {
  orders: UseQueryResult<Order[]>;
  loadedCount: number;
  /** Gives false if the system's dialog was cancelled. */
  print: UseMutationResult<boolean, Error, PrintRequest>;
}

function ordersQuery(ids: string[], onProgress: (count: number) => void) {
  return queryOptions({
    // Not under "orders", or every live update would fetch them all again.
    queryKey: ['paper', ids],
    async queryFn({ signal }) {
      const orders: Order[] = [];
      for (let start = 0; start < ids.length; start += LIMITS.pageSize) {
        const page = { ids: ids.slice(start, start + LIMITS.pageSize) };
        orders.push(...(await http.post<Order[]>('/api/orders/lookup', page, { signal })).data);
        onProgress(orders.length);
      }
      return orders.sort((a, b) => a.number - b.number);
    },
    gcTime: 0,
    staleTime: FRESH_MS,
    refetchOnWindowFocus: false,
  });
}

export function usePrinting(ids: string[]): Printing {
  const shop = useShop();
  const [loadedCount, setLoadedCount] = useState(0);
  const query = ordersQuery(ids, setLoadedCount);
  const orders = useQuery(query);
  const print = useMutation({
    async mutationFn({ kind, paper, part, send }: PrintRequest) {
      const [all, { toPrintout }] = await Promise.all([
        queryClient.query(query),
        import('./documents/printout'),
      ]);
      const contents = contentsOf(kind, all, part);
      const hasParts = countParts(kind, ids.length) > 1;
      if (contents.picked.length + contents.orders.length === 0) return hasParts;
      return send(
        await toPrintout({ kind, paper, part: hasParts ? part : undefined, shop, ...contents }),
      );
    },
    // The dialog shows the failure itself.
    ...SHOWS_OWN_ERROR,
  });
  return { orders, loadedCount, print };
}
