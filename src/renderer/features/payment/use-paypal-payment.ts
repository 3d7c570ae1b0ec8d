import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { messageOf } from '@shared/message-of';
import { hasCode } from '@renderer/api/request-error';
import { toast } from '@renderer/state/toast';
import { refreshOrder, showOrder } from './payer-order';
import { createPayPalOrder, payOrder, type Payer } from './payment-requests';

export interface PayPalPayment {
  /** Gives the id of a new PayPal order. */
  start: () => Promise<string>;
  /** Has the shop capture what the shopper approved. `restart` lets them choose another card. */
  confirm: (paypalOrderId: string, restart: () => unknown) => Promise<void>;
  /** PayPal's own script has failed. */
  fail: () => void;
  isConfirming: boolean;
  problem: string | null;
}

/** What happens between PayPal's buttons and the shop. */
export function usePayPalPayment(payer: Payer): PayPalPayment {
  const [problem, setProblem] = useState<string | null>(null);
  // PayPal reports a failure to start a second time, in its own words.
  const hasStartFailed = useRef(false);

  function report(message: string): void {
    setProblem(message);
    toast.error(message);
  }

  const pay = useMutation({
    mutationFn: (paypalOrderId: string) => payOrder(payer, paypalOrderId),
    onSuccess: ({ order }) => showOrder(payer, order),
    async onError(error) {
      await refreshOrder(payer);
      if (hasCode(error, 'payment_pending')) setProblem(null);
      else report(error.message);
    },
  });

  return {
    async start() {
      // After a decline PayPal starts again by itself, and the reason should stay in view.
      if (!hasCode(pay.error, 'payment_declined')) setProblem(null);
      hasStartFailed.current = false;
      try {
        return await createPayPalOrder(payer);
      } catch (error) {
        hasStartFailed.current = true;
        report(messageOf(error));
        void refreshOrder(payer);
        throw error;
      }
    },
    async confirm(paypalOrderId, restart) {
      try {
        await pay.mutateAsync(paypalOrderId);
      } catch (error) {
        if (hasCode(error, 'payment_declined')) await restart();
      }
    },
    fail() {
      if (!hasStartFailed.current) report('Something went wrong at PayPal. Please try again.');
    },
    isConfirming: pay.isPending,
    problem,
  };
}
