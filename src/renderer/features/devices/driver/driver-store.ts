import * as z from 'zod/mini';
import type { DriverRun, DriverStop, SentTick, Tick } from '@shared/api/delivery/runs';
import { wordTick } from '@shared/orders/word-stop';
import { createSavedStore } from '@renderer/lib/state/local-storage';
import { createStore } from '@renderer/lib/state/store';
import { keptWhole, soundItems } from '@renderer/lib/state/stored-shapes';

/** All that the phone keeps, so that it works out of the store's reach. */
export interface Pairing {
  token: string;
  run: DriverRun;
  /** By the phone's own clock. */
  endsAt: number;
  /** By order id, the latest tick that the store has yet to confirm. */
  unsent: Record<string, SentTick>;
}

const storedPairing = keptWhole<Pairing>(
  z.object({
    token: z.string(),
    run: keptWhole<DriverRun>(z.object({ _id: z.string(), stops: z.array(z.any()) })),
    endsAt: z.number(),
    unsent: z.record(z.string(), z.any()),
  }),
);

export const pairing = createSavedStore<Pairing | null>('driverRun', storedPairing, null);

/** Ticks that never reached the store, in words and with no address, until they have been read. */
export const lostTicks = createSavedStore('driverLostTicks', soundItems(z.string()), []);

/** Whether a run has ended while this page was open. */
export const hasEnded = createStore(false);

export function tickOf({ unsent }: Pairing, stop: DriverStop): Tick | null {
  return (unsent[stop.orderId] ?? stop).tick;
}

/** Null takes the tick back. */
export function queueTick(orderId: string, tick: Tick | null): void {
  const held = pairing.get();
  const stop = held?.run.stops.find((one) => one.orderId === orderId);
  if (!held || !stop) return;
  const version = Math.max(stop.tickVersion, held.unsent[orderId]?.version ?? 0) + 1;
  pairing.set({ ...held, unsent: { ...held.unsent, [orderId]: { tick, version } } });
}

/** The store has the tick, or will never take it. A newer one for the same stop stays unsent. */
export function markAnswered(orderId: string, { tick, version }: SentTick): void {
  const held = pairing.get();
  if (!held) return;
  const stops = held.run.stops.map((stop) =>
    stop.orderId === orderId ? { ...stop, tick, tickVersion: version } : stop,
  );
  const unsent = Object.entries(held.unsent).filter(
    ([id, queued]) => id !== orderId || queued.version > version,
  );
  pairing.set({ ...held, run: { ...held.run, stops }, unsent: Object.fromEntries(unsent) });
}

export function noteAsLost({ run, unsent }: Pairing, orderIds = Object.keys(unsent)): void {
  const lost = run.stops.flatMap(({ orderId, number }) => {
    const tick = orderIds.includes(orderId) && unsent[orderId]?.tick;
    return tick ? `#${number}: ${wordTick(tick, run.currency)}` : [];
  });
  lostTicks.set([...lostTicks.get(), ...lost]);
}

/** Removes the run, and so every address, from the phone. */
export function forgetRun(): void {
  const held = pairing.get();
  if (!held) return;
  noteAsLost(held);
  pairing.set(null);
  hasEnded.set(true);
}

export function forgetIfEnded(): void {
  if (Date.now() >= (pairing.get()?.endsAt ?? Infinity)) forgetRun();
}
