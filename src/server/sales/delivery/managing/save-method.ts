import type { DeliveryMethod, MethodUpdate } from '@shared/api/delivery/methods';
import type { Area, Zone } from '@shared/api/delivery/zones';
import { LIMITS } from '@shared/api/rules/limits';
import type { DeliveryKind } from '@shared/api/sales/order-terms';
import { ratesProblem, slotsProblem } from '@shared/delivery/check-method';
import { sumOver } from '@shared/lists/sums';
import { msg, type Phrase } from '@shared/words/phrase';
import type { Transaction } from '@server/platform/db/database';
import { newId } from '@server/platform/db/ids/ids';
import { toFlag } from '@server/platform/db/tables';
import { notFound } from '@server/platform/errors/refusal';
import {
  methodName,
  notePlanChanged,
  readPlan,
  type DeliveryPlan,
  type Method,
  type PlannedZone,
} from '@server/sales/delivery/delivery-plan';
import { isWorldwide } from '@server/sales/delivery/destination';
import { mostSlotsOf } from '@server/sales/delivery/schedule';
import { ensureFitsCurrency } from '@server/store/settings/currency';
import { readSetting } from '@server/store/settings/stored-settings';
import {
  areaOf,
  checkedArea,
  dropUnusedZones,
  EVERYWHERE,
  isSameArea,
  refuseIf,
  zoneForArea,
} from './save-zone';

export type MethodChanges = Omit<MethodUpdate, 'loaded'>;

export const blankMethod = (kind: DeliveryKind): Method => ({
  _id: newId(),
  name: '',
  kind,
  zoneId: null,
  rates: [],
  freeAbove: null,
  minimumOrder: null,
  time: '',
  instructions: '',
  schedule: null,
  allowsPayOnDelivery: kind !== 'ship',
  isOffered: true,
  isSample: false,
});

export function viewMethod({ isSample, ...method }: Method, zones: Zone[]): DeliveryMethod {
  const zone = zones.find(({ _id }) => _id === method.zoneId);
  return { ...method, ...areaOf(zone ?? EVERYWHERE) };
}

/** Stores a method, new or not, with these changes. Needs the settings' lock. */
export async function saveMethod(
  tx: Transaction,
  before: Method,
  changes: MethodChanges,
): Promise<DeliveryMethod> {
  const plan = await readPlan(tx);
  const others = plan.methods.filter(({ _id }) => _id !== before._id);
  if (others.length >= LIMITS.deliveryMethods) {
    const most = LIMITS.deliveryMethods;
    refuseIf(msg('A shop can have up to {most, number} delivery methods', { most }));
  }

  const { countries, regions, postcodes, zoneId, ...stated } = changes;
  const method = { ...before, ...stated };
  if (method.kind === 'ship') {
    if (stated.schedule) refuseIf(msg('Only local delivery and pickup can have time slots'));
    Object.assign(method, { schedule: null, allowsPayOnDelivery: false });
  }
  const currency = await readSetting(tx, 'currency');
  ensureAmountsFit(method, currency);
  refuseIf(ratesProblem(method.rates, currency) ?? slotsProblem(method.schedule?.slots ?? []));
  refuseIf(tooManySlots([...others, method]));

  const zone = method.kind === 'pickup' ? null : await zoneAfter(tx, plan, before, changes);
  if (zone) ensureZoneSuits(method, zone);
  method.zoneId = zone?._id ?? null;
  await writeMethod(tx, method);
  return viewMethod(method, zone ? [zone] : []);
}

function tooManySlots(methods: Method[]): Phrase | null {
  const count = sumOver(methods, ({ schedule }) => (schedule ? mostSlotsOf(schedule) : 0));
  if (count <= LIMITS.slotsOnOffer) return null;
  return msg(
    'Checkout would list {count, number} time slots, and can list {most, number}. Make them longer, or let them be booked fewer days ahead.',
    { count, most: LIMITS.slotsOnOffer },
  );
}

async function writeMethod(tx: Transaction, method: Method): Promise<void> {
  const { _id: id, zoneId: zone_id, isSample, ...terms } = method;
  const row = { id, zone_id, terms: JSON.stringify(terms), is_sample: toFlag(isSample) };
  await tx
    .insertInto('delivery_methods')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  await dropUnusedZones(tx);
  await notePlanChanged(tx);
}

export async function dropMethods(tx: Transaction, methods: Method[]): Promise<void> {
  for (const { _id } of methods)
    await tx.deleteFrom('delivery_methods').where('id', '=', _id).execute();
  await dropUnusedZones(tx);
  await notePlanChanged(tx);
}

/** A caller may send back all that it read, so whichever of zone and area has changed is meant. */
async function zoneAfter(
  tx: Transaction,
  plan: DeliveryPlan,
  before: Method,
  { zoneId, countries, regions, postcodes }: MethodChanges,
): Promise<Zone> {
  if (zoneId && zoneId !== before.zoneId) return zoneIn(plan, zoneId);
  const current = before.zoneId === null ? null : zoneIn(plan, before.zoneId);
  const kept = current ?? EVERYWHERE;
  const area = checkedArea({
    countries: countries ?? kept.countries,
    regions: regions ?? kept.regions,
    postcodes: postcodes ?? kept.postcodes,
  });
  return current && isSameArea(current, area) ? current : zoneForArea(tx, plan, before._id, area);
}

export function zoneIn({ zones }: DeliveryPlan, id: string): PlannedZone {
  const zone = zones.find(({ _id }) => _id === id);
  if (!zone) throw notFound('zone');
  return zone;
}

export function ensureZoneSuits(method: Method, area: Area): void {
  if (method.kind !== 'local' || !isWorldwide(area)) return;
  refuseIf(msg('{name} needs the postal codes that you deliver to', { name: methodName(method) }));
}

export function ensureAmountsFit(
  { rates, freeAbove, minimumOrder }: Method,
  currency: string,
): void {
  for (const { price, upToValue } of rates) {
    ensureFitsCurrency(msg('The shipping price'), price, currency);
    ensureFitsCurrency(msg('The order value of a rate'), upToValue ?? 0, currency);
  }
  ensureFitsCurrency(msg('The amount for free shipping'), freeAbove ?? 0, currency);
  ensureFitsCurrency(msg('The minimum'), minimumOrder ?? 0, currency);
}
