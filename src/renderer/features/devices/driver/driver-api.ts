import { useQuery } from '@tanstack/react-query';
import type { DriverRun, PairedPhone } from '@shared/api/delivery/runs';
import { keptDriverPagePath } from '@shared/text/links';
import { http } from '@renderer/lib/http/http';
import { hasCode } from '@renderer/lib/http/request-error';
import { createStore } from '@renderer/lib/state/store';
import { forgetIfEnded, forgetRun, markAnswered, noteAsLost, pairing } from './driver-store';

/** Out of reach, a request to the store's address often gets no answer at all. */
const TIMEOUT_MS = 8000;

/** False while the store does not answer. */
export const isInReach = createStore(true);

export async function pairPhone(code: string): Promise<void> {
  const anonymously = { headers: { Authorization: false } };
  const { data } = await http.post<PairedPhone>('/api/driver/pair', { code }, anonymously);
  // Paired again with the same run, the phone still has its ticks to send.
  if (pairing.get()?.run._id !== data.run._id) forgetRun();
  const endsAt = Date.now() + data.run.secondsLeft * 1000;
  pairing.set({ ...data, endsAt, unsent: pairing.get()?.unsent ?? {} });
  // Only at such an address does the browser keep the page, to open it again out of reach.
  location.replace(keptDriverPagePath(endsAt));
}

let lastRound = Promise.resolve();

/** Sends the unsent ticks, then fetches the run. Rounds go one at a time, and never reject. */
export function exchange(): Promise<void> {
  lastRound = lastRound.then(async () => {
    forgetIfEnded();
    const token = pairing.get()?.token;
    if (!token) return;
    try {
      await sendAndFetch(token);
      isInReach.set(true);
    } catch (error) {
      if (!hasCode(error, 'device_unpaired')) isInReach.set(false);
      else if (pairing.get()?.token === token) forgetRun();
    }
  });
  return lastRound;
}

async function sendAndFetch(token: string): Promise<void> {
  const asDriver = { headers: { Authorization: `Bearer ${token}` }, timeout: TIMEOUT_MS };
  for (const [orderId, sent] of Object.entries(pairing.get()?.unsent ?? {})) {
    try {
      await http.put(`/api/driver/stops/${encodeURIComponent(orderId)}`, sent, asDriver);
    } catch (error) {
      // The stop has been taken off the run, which must not hold up the other ticks.
      const held = pairing.get();
      if (!held || !hasCode(error, 'not_found', 'invalid_input')) throw error;
      noteAsLost(held, [orderId]);
    }
    markAnswered(orderId, sent);
  }
  const { data: run } = await http.get<DriverRun>('/api/driver/run', asDriver);
  const held = pairing.get();
  if (held?.token === token) pairing.set({ ...held, run });
}

const EVERY_MS = 5000;

/** Keeps in touch with the store for as long as the page is looked at. */
export function useExchange(): void {
  useQuery({
    queryKey: ['driver'],
    queryFn: () => exchange().then(() => null),
    refetchInterval: EVERY_MS,
    refetchOnReconnect: 'always',
    refetchOnWindowFocus: 'always',
  });
}
