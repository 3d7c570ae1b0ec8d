import { z } from 'zod';
import { COUNTER_TENDERS } from '../order-terms';

export const counterPaymentBody = z.object({ method: z.enum(COUNTER_TENDERS).default('cash') });
export type CounterPayment = z.infer<typeof counterPaymentBody>;
