import {
  queryOptions,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useState } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import { DELIVERY_KINDS } from '@shared/api/sales/order-terms';
import type { Order } from '@shared/api/sales/orders';
import type { Printout } from '@shared/desktop/bridge';
import { noteSlips } from '@renderer/entities/order/steps/note-slips';
import { useShop } from '@renderer/entities/shop/shop-api';
import { http } from '@renderer/lib/http/http';
import { queryClient, SHOWS_OWN_ERROR } from '@renderer/lib/http/query-client';
import type { Kind, PaperId } from '@renderer/entities/paper/paper-kinds';
import { packingOf, type Packing } from './packing';
import { contentsOf, countParts, partOf } from './print-parts';

/** Orders that a dialog has held for longer are fetched again before they are printed. */
const FRESH_MS = 10_000;

export interface PrintSubject {
  ids: string[];
  /** Limits the papers of one order to a parcel that has left. */
  shipmentId?: string;
}

interface PrintRequest {
  kind: Kind;
  paper: PaperId;
  part: number;
  send: (printout: Printout) => Promise<boolean>;
}

interface Printing {
  packings: UseQueryResult<Packing[]>;
  loadedCount: number;
  /** Gives false if the system's dialog was cancelled. */
  print: UseMutationResult<boolean, Error, PrintRequest>;
}

/** Parcels, van orders and pickups each come out as a pile of their own. */
const pileOf = ({ delivery }: Order): number => DELIVERY_KINDS.indexOf(delivery.kind);

function packingsQuery({ ids, shipmentId }: PrintSubject, onProgress: (count: number) => void) {
  return queryOptions({
    // Not under "orders", or every live update would fetch them all again.
    queryKey: ['paper', ids, shipmentId],
    async queryFn({ signal }) {
      const orders: Order[] = [];
      for (let start = 0; start < ids.length; start += LIMITS.pageSize) {
        const page = { ids: ids.slice(start, start + LIMITS.pageSize) };
        orders.push(...(await http.post<Order[]>('/api/orders/lookup', page, { signal })).data);
        onProgress(orders.length);
      }
      return orders
        .sort((a, b) => pileOf(a) - pileOf(b) || a.number - b.number)
        .map((order) => packingOf(order, { shipmentId, isAlone: ids.length === 1 }));
    },
    gcTime: 0,
    staleTime: FRESH_MS,
    refetchOnWindowFocus: false,
  });
}

export function usePrinting(subject: PrintSubject): Printing {
  const shop = useShop();
  const [loadedCount, setLoadedCount] = useState(0);
  const query = packingsQuery(subject, setLoadedCount);
  const packings = useQuery(query);
  const print = useMutation({
    async mutationFn({ kind, paper, part, send }: PrintRequest) {
      const [all, { toPrintout }] = await Promise.all([
        queryClient.query(query),
        import('./documents/printout'),
      ]);
      const contents = contentsOf(kind, all, part);
      const hasParts = countParts(kind, subject.ids.length) > 1;
      if (contents.picked.length + contents.packings.length === 0) return hasParts;
      const isSent = await send(
        await toPrintout({ kind, paper, part: hasParts ? part : undefined, shop, ...contents }),
      );
      const hasSlips = !subject.shipmentId && (kind === 'slips' || kind === 'pickListAndSlips');
      if (isSent && hasSlips) await noteSlips(partOf(all, part).map(({ order }) => order));
      return isSent;
    },
    // The dialog shows the failure itself.
    ...SHOWS_OWN_ERROR,
  });
  return { packings, loadedCount, print };
}
