import { bearer, type Send } from '../http-client';
import { nearestRank } from '../figures';
import type { ServedStore } from '../served-store';
import type { Requests } from './requests/request';
import type { GrownStore } from './store';
import type { StoreRows } from './store-rows';

const WARM_UPS = 20;
const SAMPLES = 100;
const RECOUNTS = 1;

export interface OpenStore extends GrownStore {
  server: ServedStore;
  send: Send;
  rows: StoreRows;
}

export interface Comparison {
  'small p95 ms': number;
  'large p95 ms': number;
  ratio: number;
  'ratio of medians': number;
  /** Of the servers' processor time, which unlike the clock's holds on a busy machine. */
  'ratio of CPU': number;
  verdict: 'met' | 'MISSED';
}

const rounded = (value: number): number => Number(value.toFixed(value < 100 ? 1 : 0));

/** Asks the two stores by turns, one request at a time, so that both meet the same disturbances. */
export async function compareRequests(
  stores: [small: OpenStore, large: OpenStore],
  name: string,
  make: Requests[string],
  mostRatio: number,
): Promise<Comparison> {
  async function ask({ rows, send, tokens }: OpenStore, isRecounted: boolean): Promise<number> {
    const asked = make(rows);
    const params = Object.entries(asked.params ?? {}).map(([key, value]): [string, string] => [
      key,
      String(value),
    ]);
    const path = `${asked.path}?${new URLSearchParams(params).toString()}`;
    const startedAt = performance.now();
    const answer = await send({ path, headers: bearer(tokens[asked.caller ?? 'admin']) });
    const took = performance.now() - startedAt;
    try {
      asked.check(answer);
      if (isRecounted) asked.recount?.(answer);
    } catch (cause) {
      throw new Error(`${name}: ${path} was answered wrongly.`, { cause });
    }
    return took;
  }

  for (let round = 0; round < WARM_UPS; round += 1) {
    for (const store of stores) await ask(store, round < RECOUNTS);
  }
  const cpuOf = (): Promise<number[]> => Promise.all(stores.map(({ server }) => server.cpuMs()));
  const [smallBefore = NaN, largeBefore = NaN] = await cpuOf();
  const [small, large]: [number[], number[]] = [[], []];
  for (let round = 0; round < SAMPLES; round += 1) {
    small.push(await ask(stores[0], false));
    large.push(await ask(stores[1], false));
  }
  const [smallAfter = NaN, largeAfter = NaN] = await cpuOf();

  const ratioAt = (percent: number): number =>
    nearestRank(large, percent) / nearestRank(small, percent);
  return {
    'small p95 ms': rounded(nearestRank(small, 95)),
    'large p95 ms': rounded(nearestRank(large, 95)),
    ratio: rounded(ratioAt(95)),
    'ratio of medians': rounded(ratioAt(50)),
    'ratio of CPU': rounded((largeAfter - largeBefore) / (smallAfter - smallBefore)),
    verdict: ratioAt(95) <= mostRatio ? 'met' : 'MISSED',
  };
}
