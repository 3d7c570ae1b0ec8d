import { median, sum } from './figures';
import { AT_ONCE } from './http-client';
import { cpuMsOf, type ServerProcess } from './server-process';

const WARM_UP_ROUNDS = 2;

/** Throws if an answer was wrong. */
type Check = () => void;

/** One piece of work. No two that are under way at once have the same lane. */
export type Visit = (lane: number) => Promise<Check>;

export interface Pace {
  runs: number;
  /** The length of each run. */
  seconds: number;
  /** Waited for before each run. */
  giveWay?: () => Promise<void>;
}

export interface Rate {
  perSecond: number;
  serverCpuMs: number;
  /** If this nears the time that a visit takes, the driver is what was measured. */
  driverCpuMs: number;
}

async function drive(visits: Iterator<Visit>, deadline = Infinity): Promise<Check[]> {
  const checks: Check[] = [];
  async function keepLaneBusy(lane: number): Promise<void> {
    while (performance.now() < deadline) {
      const next = visits.next();
      if (next.done) return;
      checks.push(await next.value(lane));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, (_, lane) => keepLaneBusy(lane)));
  return checks;
}

export async function visitEach(visits: Visit[]): Promise<void> {
  for (const check of await drive(visits.values())) check();
}

function* roundAndRound(visits: Visit[]): Generator<Visit> {
  for (;;) yield* visits;
}

/**
 * Keeps the server busy with the visits, and gives the median run's rate and the mean cost of a
 * visit. Answers are checked between runs, while the clock stands. `around` wraps the timed runs.
 */
export async function measureRate(
  server: ServerProcess,
  visits: Visit[],
  { runs, seconds, giveWay }: Pace,
  around = (work: () => Promise<void>): Promise<void> => work(),
): Promise<Rate> {
  const endless = roundAndRound(visits);
  const taken: (Rate & { count: number })[] = [];

  async function run(): Promise<(typeof taken)[number]> {
    await giveWay?.();
    const serverBefore = await server.cpuMs();
    const [driverBefore, startedAt] = [process.cpuUsage(), performance.now()];
    const checks = await drive(endless, startedAt + seconds * 1000);
    const perSecond = (1000 * checks.length) / (performance.now() - startedAt);
    const driverCpuMs = cpuMsOf(process.cpuUsage(driverBefore));
    const serverCpuMs = (await server.cpuMs()) - serverBefore;
    for (const check of checks) check();
    return { count: checks.length, perSecond, serverCpuMs, driverCpuMs };
  }

  for (let round = 0; round < WARM_UP_ROUNDS; round += 1) await run();
  await around(async () => {
    while (taken.length < runs) taken.push(await run());
  });
  const count = sum(taken.map((each) => each.count));
  return {
    perSecond: median(taken.map((each) => each.perSecond)),
    serverCpuMs: sum(taken.map((each) => each.serverCpuMs)) / count,
    driverCpuMs: sum(taken.map((each) => each.driverCpuMs)) / count,
  };
}
