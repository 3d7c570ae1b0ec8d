import type { StampColumns } from '@server/platform/requests/author';

export interface PayLinkRow extends StampColumns {
  token_digest: string;
  order_id: string;
  expires_at: number;
}

declare module '@server/platform/db/tables' {
  interface Tables {
    pay_links: PayLinkRow;
    /** Unlike a pay link, these do not expire, and do not keep an unpaid order from expiring. */
    order_links: { token_digest: string; order_id: string; created_at: number };
    /** Kept so that a restore ends them again. */
    ended_links: { token_digest: string };
  }
}
