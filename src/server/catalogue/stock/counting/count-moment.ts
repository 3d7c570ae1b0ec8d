/** Where a product stood when it was counted. Callers carry it as the text `lastMoveId`. */
export interface CountMoment {
  /** The latest row of its ledger. Empty if it had none. */
  moveId: string;
  /** The units that orders had claimed and not packed. Packing them leaves no row in the ledger. */
  claimed: number;
  /** Of those, the ones on backorder, which nobody can have seen on the shelf. */
  owed: number;
}

export function writeMoment({ moveId, claimed, owed }: CountMoment): string | null {
  if (owed > 0) return `${moveId}-${claimed}-${owed}`;
  return claimed > 0 ? `${moveId}-${claimed}` : moveId || null;
}

export function readMoment(lastMoveId: string | null): CountMoment {
  const [, moveId, claimed, owed] =
    /^(.+?)-(\d{1,10})(?:-(\d{1,10}))?$/.exec(lastMoveId ?? '') ?? [];
  return {
    moveId: moveId ?? lastMoveId ?? '',
    claimed: Number(claimed ?? 0),
    owed: Number(owed ?? 0),
  };
}
