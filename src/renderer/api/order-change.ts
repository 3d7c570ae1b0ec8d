import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { StepAnswer } from '@shared/schemas/orders';
import { toast } from '@renderer/state/toast';
import { announceStep } from './order-steps';
import { rememberOrder } from './orders';
import { queryClient } from './query-client';

/** A request that changes one order. It shows the order as it then is, and tells how it went. */
export function useOrderChange<Body>(
  send: (body: Body) => Promise<{ data: StepAnswer }>,
): UseMutationResult<StepAnswer, Error, Body> {
  return useMutation({
    mutationFn: async (body) => (await send(body)).data,
    onSuccess({ order, message, batchId }) {
      rememberOrder(order);
      announceStep(message, batchId);
    },
    onError(error) {
      toast.failure(error);
      // A refusal often means that a colleague was quicker.
      void queryClient.invalidateQueries({ queryKey: ['orders'] });
    },
  });
}
