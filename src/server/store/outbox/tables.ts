import type { Generated } from 'kysely';
import type { MailKind, MailStatus } from '@shared/api/store/mail';
import type { Language } from '@shared/words/languages';

declare module '@server/platform/db/tables' {
  interface Tables {
    /** What to write about, and to whom. It holds no words of a message, so no reset code either. */
    outbox: {
      id: string;
      kind: MailKind;
      recipient: string;
      order_id: string | null;
      refund_id: string | null;
      /** Its PDF is drawn when the message is sent. */
      invoice_id: string | null;
      /** The step in which the goods that it tells of left, were made ready or were edited. */
      step_id: string | null;
      /** Of mail about an account. Null for the store's. */
      language: Language | null;
      status: MailStatus;
      /** How many have failed. */
      attempts: Generated<number>;
      /** When to try next, or when a sender's claim runs out. Null once sent or failed. */
      due_at: number | null;
      /** Why the last attempt failed, as stored words. */
      problem: string | null;
      /** Set if that problem was the server's or the account's, not this message's. */
      is_held_up: Generated<0 | 1>;
      created_at: number;
    };
  }
}
