import { z } from 'zod';
import { problem } from '@shared/api/rules/problem';
import { msg } from '@shared/words/phrase';
import { emailSchema } from '../people/users';
import { text } from '../rules/fields';
import { attemptOutcomeSchema, newOrderBody, orderAnswerSchema } from '../sales/orders';

/** A UUID, or as many hexadecimal digits. */
export const RANDOM_KEY = /^(?:[\da-f]-?){32,64}$/i;

export const guestOrderBody = newOrderBody.extend({
  email: emailSchema,
  name: text().optional().describe('Left out, the name in the billing or shipping address'),
});
export type GuestOrder = z.infer<typeof guestOrderBody>;

const token = z.string().describe('A bearer token that follows, pays and cancels this one order');

export const guestOrderAnswerSchema = orderAnswerSchema.extend({ token });
export type GuestOrderAnswer = z.infer<typeof guestOrderAnswerSchema>;

export const guestAttemptBody = z.object({
  email: emailSchema,
  key: text()
    .regex(RANDOM_KEY, { error: problem((field) => msg('{field} is not a UUID', { field })) })
    .describe('The Idempotency-Key of an order that got no answer'),
});
export type GuestAttempt = z.infer<typeof guestAttemptBody>;

export const guestAttemptOutcomeSchema = attemptOutcomeSchema.extend({ token: token.nullable() });
export type GuestAttemptOutcome = z.infer<typeof guestAttemptOutcomeSchema>;
