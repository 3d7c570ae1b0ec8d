import type { RunStatus } from '@shared/api/delivery/runs';
import type { Flag } from '@server/platform/db/tables';
import type { StampColumns } from '@server/platform/requests/author';

export interface RunRow extends StampColumns {
  id: string;
  number: number;
  /** `YYYY-MM-DD`, on the shop's calendar. */
  day: string;
  status: RunStatus;
}

/** An order on a run. It is open until it has an outcome, and no order has two open stops. */
export interface StopRow {
  run_id: string;
  order_id: string;
  position: number;
  /** The step with which the van left, by which its shipments are found. */
  shipped_step_id: string | null;
  /** JSON. What the driver says, which settling may overrule. */
  tick: string | null;
  tick_version: number;
  outcome: 'delivered' | 'not_home' | 'left_behind' | null;
  /** The step that gave it its outcome. */
  closed_step_id: string | null;
  /** JSON. The money that settling booked. */
  collected: string | null;
}

/** What it takes to undo a step. One that moves stops has a row for each of its two runs. */
export interface RunStepRow {
  run_id: string;
  step_id: string;
  kind: 'plan' | 'depart' | 'settle';
  /** JSON. For a plan, the ids of the run's orders before it, in driving order. */
  earlier_stops: string;
  is_undone: Flag;
}

/** A pairing code, or the token that a phone was given for it. A run has at most one of each. */
export interface RunPhoneRow extends StampColumns {
  digest: string;
  run_id: string;
  kind: 'code' | 'token';
  seen_at: number;
  expires_at: number;
}

declare module '@server/platform/db/tables' {
  interface Tables {
    runs: RunRow;
    run_stops: StopRow;
    run_steps: RunStepRow;
    run_phones: RunPhoneRow;
  }
}
