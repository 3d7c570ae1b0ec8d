import type { ActivityArea } from '@shared/api/store/activity';
import type { Flag } from '@server/platform/db/tables';
import type { StampColumns } from '@server/platform/requests/author';

export interface ActivityRow extends StampColumns {
  /** For a step on orders, the step's id. */
  id: string;
  area: ActivityArea;
  summary: string;
  search_text: string;
  /** Set if the entry is about one order. */
  order_id: string | null;
  /** Set if it names a customer, so that erasing them finds it. */
  customer_id: string | null;
  is_undoable: Flag;
}

declare module '@server/platform/db/tables' {
  interface Tables {
    activity: ActivityRow;
  }
}
