import { z } from 'zod';
import { msg } from '@shared/words/phrase';
import { emailSchema } from '../people/users';
import { id, loaded, moment, rawText, requiredText, text } from '../rules/fields';
import { LIMITS } from '../rules/limits';
import { pageQuery } from '../rules/paging';
import { problem } from '../rules/problem';
import { words } from '../rules/words';

const security = z
  .enum(['starttls', 'tls', 'none'])
  .describe('With starttls, a server that does not offer it is refused');
export type MailSecurity = z.infer<typeof security>;

export const mailSettingsBody = z.object({
  host: requiredText().pipe(
    z.union([z.hostname(), z.ipv6()], {
      error: problem((field) => msg('{field} is not a name such as smtp.example.com', { field })),
    }),
  ),
  port: z.int().min(1).max(65_535),
  security,
  user: text().default('').describe('Empty if the server needs no sign-in'),
  password: rawText(LIMITS.urlLength)
    .optional()
    .describe('Left out, the stored one stays, as long as host, port and user do'),
  sender: emailSchema,
  loaded,
});
export type MailSettingsUpdate = z.infer<typeof mailSettingsBody>;

export const mailSettingsSchema = z.object({
  account: z
    .object({
      host: z.string(),
      port: z.int(),
      security,
      user: z.string(),
      sender: z.string(),
    })
    .nullable()
    .describe('Null while e-mail is off'),
  hasPassword: z.boolean().optional().describe('False if there is none, or its key is missing'),
});
export type MailSettings = z.infer<typeof mailSettingsSchema>;

export const testMailBody = mailSettingsBody.omit({ loaded: true }).extend({ to: emailSchema });
export type TestMail = z.infer<typeof testMailBody>;

const mailKind = z.enum([
  'password_reset',
  'invitation',
  'email_proof',
  'order_link',
  'confirmation',
  'edited',
  'refund',
  'invoice',
  'shipped',
  'out_for_delivery',
  'ready_to_collect',
  'return',
  'return_accepted',
  'return_declined',
]);
export type MailKind = z.infer<typeof mailKind>;

const mailStatus = z.enum(['waiting', 'sending', 'sent', 'failed']);
export type MailStatus = z.infer<typeof mailStatus>;

export const outboxMessageSchema = z.object({
  _id: id,
  kind: mailKind,
  recipient: z.string(),
  order: z.object({ _id: id, number: z.int() }).nullable(),
  status: mailStatus,
  attempts: z.int().describe('How many have failed'),
  problem: words.nullable().describe('Why the last attempt failed'),
  nextAttemptAt: moment.nullable(),
  createdAt: moment,
});
export type OutboxMessage = z.infer<typeof outboxMessageSchema>;

export const outboxQuery = pageQuery.extend({
  status: z
    .enum(['unsent', 'waiting', 'failed', 'sent'])
    .default('unsent')
    .describe('Unsent is waiting or failed. Waiting includes what is being sent'),
});
export type OutboxQuery = z.infer<typeof outboxQuery>;

export const outboxCountsSchema = z.object({
  waiting: z.int(),
  delayed: z.int().describe('Those of the waiting whose last attempt failed'),
  failed: z.int(),
});
export type OutboxCounts = z.infer<typeof outboxCountsSchema>;

export const mailHoldUpSchema = z.object({
  heldUp: z
    .object({ count: z.int(), problem: words })
    .nullable()
    .describe('Unsent messages whose problem lies with the server or the account'),
});
export type MailHoldUp = z.infer<typeof mailHoldUpSchema>;

export const retryMailBody = z.strictObject({
  id: id.optional().describe('Left out, all whose last attempt failed'),
});
export type RetryMail = z.infer<typeof retryMailBody>;
