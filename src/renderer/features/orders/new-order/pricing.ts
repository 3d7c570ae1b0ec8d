import {
  keepPreviousData,
  queryOptions,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import type {
  DeskOrderFields,
  DeskPrices,
  DeskPricing,
  DeskPricingRequest,
} from '@shared/api/desk-orders/desk-orders';
import { http } from '@renderer/lib/http/http';
import { queryClient } from '@renderer/lib/http/query-client';
import { useSettled } from '@renderer/lib/state/use-settled';
import { fieldsOf, type Draft } from './draft';
import type { Slot } from '@shared/api/sales/shipments';

const PAUSE_MS = 150;

export interface Priced extends DeskPricing {
  /** Of its lines, since an answer may be older than the draft beside it. */
  keys: string[];
}

const questionOf = (draft: Draft): string =>
  JSON.stringify([
    draft.lines.map(({ key }) => key),
    { ...fieldsOf(draft), note: undefined, quoteId: draft.quote?._id },
  ]);

const pricingOf = (question: string) =>
  queryOptions({
    queryKey: ['products', 'desk pricing', question],
    async queryFn(): Promise<Priced> {
      const [keys, body] = JSON.parse(question) as [string[], DeskPricingRequest];
      return { ...(await http.post<DeskPricing>('/api/desk-orders/price', body)).data, keys };
    },
    meta: { alsoFollows: 'orders' },
    gcTime: 0,
  });

/** Follows the typing. Until the next answer, it gives the last. */
export function usePricing(draft: Draft): UseQueryResult<Priced> {
  return useQuery({
    ...pricingOf(useSettled(questionOf(draft), PAUSE_MS)),
    placeholderData: keepPreviousData,
  });
}

export const fetchPricing = (draft: Draft): Promise<Priced> =>
  queryClient.query(pricingOf(questionOf(draft)));

export const chosenOffer = ({
  offers,
  method,
}: DeskPricing): DeskPricing['offers'][number] | undefined =>
  offers.find(({ _id }) => _id === method?._id);

/** The time that staff chose while it is offered, or else the first that is free. */
export function chosenSlot({ slotStart }: Draft, priced: DeskPricing): Slot | undefined {
  const slots = chosenOffer(priced)?.slots;
  return slots?.find(({ start }) => start === slotStart) ?? slots?.find(({ isFull }) => !isFull);
}

/** The draft with all that the server had suggested, so that what was shown is what is saved. */
export function asShown(draft: Draft, priced: DeskPricing): DeskOrderFields & { seen: string } {
  const { method, language, seen } = priced;
  return {
    ...fieldsOf(draft),
    customerId: draft.customerId ?? '',
    deliveryMethodId: method?._id,
    handOver: method ? undefined : (draft.handOver ?? 'collected'),
    slotStart: chosenSlot(draft, priced)?.start,
    language,
    seen,
  };
}

export const isSent = ({ method, shippingPrice }: DeskPrices): boolean =>
  shippingPrice > 0 || (method !== null && method.kind !== 'pickup');
