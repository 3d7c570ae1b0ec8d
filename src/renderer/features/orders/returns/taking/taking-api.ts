import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import { z } from 'zod';
import { refundAnswerSchema, type Order } from '@shared/api/sales/orders';
import { returnBody, type ReturnQuote } from '@shared/api/sales/returns';
import { usePreview, type Preview } from '@renderer/entities/edit/use-preview';
import { orderPath, rememberOrder } from '@renderer/entities/order/orders-api';
import { showChange } from '@renderer/entities/order/steps/order-change';
import { http, underKey } from '@renderer/lib/http/http';
import { hasCode } from '@renderer/lib/http/request-error';
import { randomId } from '@renderer/lib/state/random-id';
import { toast } from '@renderer/lib/state/toast';
import { chosenIn, isRestocked, type Draft } from './draft';

type Wanted = z.input<typeof returnBody>;
type Recorded = z.infer<typeof refundAnswerSchema>;

const pathOf = ({ _id }: Order): string => `${orderPath(_id)}/returns`;

/** It leaves out the reasons and notes, which change no amount. */
export function useReturnQuote(
  order: Order,
  draft: Draft,
  handOver: boolean,
): Preview<Wanted, ReturnQuote> {
  const lines = chosenIn(draft).map((wish) => ({
    lineId: wish.lineId,
    quantity: wish.quantity,
    restock: isRestocked(wish),
  }));
  const exchange = draft.goods.map(({ product, quantity }) => ({ _id: product._id, quantity }));
  return usePreview<Wanted, ReturnQuote>(
    lines.length > 0 ? { lines, exchange, shipping: draft.shipping, handOver } : null,
    async (wanted, signal) =>
      (await http.post<ReturnQuote>(pathOf(order), { ...wanted, dryRun: true }, { signal })).data,
  );
}

/** Done once for as long as the component lives, however often it is sent. */
export function useRecordReturn(order: Order): UseMutationResult<Recorded, Error, Wanted> {
  const [key] = useState(randomId);
  return useMutation({
    mutationFn: async (body) =>
      (await http.post<Recorded>(pathOf(order), body, underKey(key))).data,
    onSuccess(answer) {
      if (answer.refund?.status === 'failed') {
        // The goods are back, but no money has gone.
        rememberOrder(answer.order);
        toast.error(answer.message);
      } else showChange(answer);
    },
    onError(error) {
      if (!hasCode(error, 'edit_conflict')) toast.failure(error);
    },
  });
}
