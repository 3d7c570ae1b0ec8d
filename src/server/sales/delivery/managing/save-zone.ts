import type { Area } from '@shared/api/delivery/zones';
import { LIMITS } from '@shared/api/rules/limits';
import { areaProblem } from '@shared/delivery/check-area';
import { tidyPostcode } from '@shared/delivery/postcodes';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { toFlag } from '@server/platform/db/tables';
import { Refusal } from '@server/platform/errors/refusal';
import {
  notePlanChanged,
  type DeliveryPlan,
  type PlannedZone,
  type ZoneTerms,
} from '@server/sales/delivery/delivery-plan';

export const EVERYWHERE: ZoneTerms = {
  name: '',
  countries: [],
  regions: [],
  postcodes: [],
  isElsewhere: false,
  tax: null,
};

export const areaOf = ({ countries, regions, postcodes }: Area): Area => ({
  countries,
  regions,
  postcodes,
});

export function refuseIf(problem: Phrase | null): void {
  if (problem) throw new Refusal('invalid_input', problem);
}

/** In capitals, and with nothing twice. */
export function checkedArea(area: Area): Area {
  const tidy = (list: string[]): string[] => [...new Set(list.map(tidyPostcode))];
  const [countries, regions] = [tidy(area.countries), tidy(area.regions)];
  // The postcodes as they were typed, so that a message quotes them so.
  refuseIf(areaProblem({ countries, regions, postcodes: area.postcodes }));
  return { countries, regions, postcodes: tidy(area.postcodes) };
}

export function isSameArea(one: Area, other: Area): boolean {
  const keyOf = (area: Area): string =>
    JSON.stringify([area.countries, area.regions, area.postcodes].map((list) => list.toSorted()));
  return keyOf(one) === keyOf(other);
}

export function ensureRoomForZone({ zones }: DeliveryPlan): void {
  if (zones.length < LIMITS.deliveryZones) return;
  refuseIf(msg('A shop can have up to {most, number} zones', { most: LIMITS.deliveryZones }));
}

export async function saveZone(tx: Transaction, zone: PlannedZone): Promise<void> {
  const { _id: id, isImplied, ...terms } = zone;
  const row = { id, terms: JSON.stringify(terms), is_implied: toFlag(isImplied) };
  await tx
    .insertInto('delivery_zones')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  await notePlanChanged(tx);
}

/** The zone for a method that states its own area: one that is just so, its own reshaped, or a new one. */
export async function zoneForArea(
  tx: Transaction,
  plan: DeliveryPlan,
  methodId: string,
  area: Area,
): Promise<PlannedZone> {
  const same = plan.zones.find((zone) => !zone.isElsewhere && isSameArea(zone, area));
  if (same) return same;

  const isOnlyIts = ({ _id, isImplied }: PlannedZone): boolean =>
    isImplied && plan.methods.every((other) => other.zoneId !== _id || other._id === methodId);
  const own = plan.zones.find(isOnlyIts);
  if (!own) ensureRoomForZone(plan);
  const zone = { ...EVERYWHERE, ...area, _id: own?._id ?? newId(), isImplied: true };
  await saveZone(tx, zone);
  return zone;
}

export async function dropUnusedZones(tx: Transaction): Promise<void> {
  const used = tx.selectFrom('delivery_methods').select('zone_id').where('zone_id', 'is not', null);
  await tx
    .deleteFrom('delivery_zones')
    .where('is_implied', '=', 1)
    .where('id', 'not in', used)
    .execute();
}
