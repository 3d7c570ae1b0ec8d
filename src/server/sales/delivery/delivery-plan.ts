import { sql } from 'kysely';
import type { DeliveryMethod } from '@shared/api/delivery/methods';
import type { Area, Zone } from '@shared/api/delivery/zones';
import { DELIVERY_KINDS, type DeliveryKind } from '@shared/api/sales/order-terms';
import { KIND_NAMES } from '@shared/orders/word-delivery';
import type { Words } from '@shared/words/phrase';
import type { Reader, Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { compiledOnce } from '@server/platform/db/query/compiled-once';
import type { Flag } from '@server/platform/db/tables';
import { readSetting, writeSettings } from '@server/store/settings/stored-settings';
import type { DeliveryMethodRow, DeliveryZoneRow } from './tables';

export type ZoneTerms = Omit<Zone, '_id'>;
export type MethodTerms = Omit<DeliveryMethod, '_id' | 'zoneId' | keyof Area>;

export type PlannedZone = Zone & { isImplied: boolean };
export type Method = Omit<DeliveryMethod, keyof Area> & { isSample: boolean };

/** All the ways in which the shop delivers. Each list has the oldest first. Requests share it. */
export interface DeliveryPlan {
  methods: Method[];
  zones: PlannedZone[];
}

const methodOf = ({ id, zone_id, terms, is_sample }: DeliveryMethodRow): Method => ({
  ...(JSON.parse(terms) as MethodTerms),
  _id: id,
  zoneId: zone_id,
  isSample: is_sample === 1,
});

const zoneOf = ({ id, terms, is_implied }: DeliveryZoneRow): PlannedZone => ({
  ...(JSON.parse(terms) as ZoneTerms),
  _id: id,
  isImplied: is_implied === 1,
});

/** One query, so that methods and zones are of the same moment. */
const selectPlan = compiledOnce((db) =>
  db
    .selectFrom('delivery_methods')
    .select(['id', 'terms', 'zone_id', 'is_sample as flag', sql.lit<Flag>(0).as('is_zone')])
    .unionAll(
      db
        .selectFrom('delivery_zones')
        .select(['id', 'terms', sql.lit(null).as('zone_id'), 'is_implied as flag'])
        .select(sql.lit<Flag>(1).as('is_zone')),
    )
    .orderBy('id'),
);

/** Every visitor and every order needs the plan, and its postcodes can run to megabytes. */
let latest: { revision: string; plan: DeliveryPlan } | undefined;

export async function readPlan(db: Reader): Promise<DeliveryPlan> {
  const revision = await readSetting(db, 'deliveryRevision');
  if (latest?.revision === revision) return latest.plan;
  const plan = await loadPlan(db);
  if (revision !== null) latest = { revision, plan };
  return plan;
}

export const readMethods = async (db: Reader): Promise<Method[]> => (await readPlan(db)).methods;

/** Follows every write to methods or zones, so that each process reads them again. */
export async function notePlanChanged(tx: Transaction): Promise<void> {
  await writeSettings(tx, { deliveryRevision: newId() });
  await tx.announce('delivery');
}

async function loadPlan(db: Reader): Promise<DeliveryPlan> {
  const plan: DeliveryPlan = { methods: [], zones: [] };
  for (const row of await selectPlan(db)) {
    if (row.is_zone) plan.zones.push(zoneOf({ ...row, is_implied: row.flag }));
    else plan.methods.push(methodOf({ ...row, is_sample: row.flag }));
  }
  return plan;
}

export const kindsOnOffer = (methods: Method[]): DeliveryKind[] =>
  DELIVERY_KINDS.filter((kind) => methods.some((one) => one.isOffered && one.kind === kind));

/** Without a name of its own it goes by its kind. */
export const methodName = ({ name, kind }: Pick<Method, 'name' | 'kind'>): Words =>
  name || KIND_NAMES[kind];
