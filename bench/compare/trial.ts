import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeCsv, type MadeUpProduct } from '../catalogue';
import { median } from '../figures';
import { measureRate, visitEach, type Pace, type Visit } from '../load';
import type { ServerProcess } from '../server-process';
import type { GiveWay } from './by-turns';
import type { Contender, RunningShop, ShopCalls } from './contender';
import { DELIVERED_AT_ONCE, type Figure, type Figures, type MeasureName } from './measures';
import type { Profiler } from './profiles';
import { Workload } from './workload';

/** Long enough for Node to hand back the memory that starting took. */
const REST_MS = 15_000;
const BASKETS = 10_000;
const NEED_ORDERS: MeasureName[] = ['orders', 'dashboard', 'deliver'];

export interface Plan extends Pace {
  catalogue: MadeUpProduct[];
  orders: number;
  measures: MeasureName[];
  folder: string;
  giveWay: GiveWay;
}

/** Is handed the visits of a measure that only reads, while the shop is as they expect it. */
export type AfterReading = (
  name: MeasureName,
  visitsOf: (calls: ShopCalls) => Visit[],
  server: ServerProcess,
) => Promise<void>;

export async function rateOf(...args: Parameters<typeof measureRate>): Promise<Figure> {
  const { perSecond, ...costs } = await measureRate(...args);
  return { value: perSecond, ...costs };
}

const medianOf = (figures: Figure[]): Figure => ({
  value: median(figures.map(({ value }) => value)),
  serverCpuMs: median(figures.map(({ serverCpuMs = NaN }) => serverCpuMs)),
});

/** Takes one shop from empty through every measure. All shops go the same way. */
export class Trial {
  readonly #figures: Figures = {};
  readonly #workload: Workload;

  constructor(
    private readonly contender: Contender,
    private readonly plan: Plan,
    private readonly profiler: Profiler,
    private readonly afterReading?: AfterReading,
  ) {
    this.#workload = new Workload(plan.catalogue);
  }

  async run(): Promise<Figures> {
    await this.#withShop(async (shop) => {
      await this.#import(shop);
      await this.plan.giveWay();
      // This also shows that every product was imported whole.
      await visitEach(this.#workload.listings(shop.calls));
      if (NEED_ORDERS.some((name) => this.#wants(name))) await this.#placeOrders(shop);
    });
    if (this.#wants('start')) await this.#start();
    await this.#withShop(async (shop) => {
      await visitEach([this.#workload.searchForLast(shop.calls)]);
      if (this.#wants('memory')) await this.#rest(shop);
      await this.#read(shop);
      if (this.#wants('deliver')) await this.#deliver(shop);
      // Last, since the faster shop is left with more orders.
      if (this.#wants('checkout')) await this.#checkOut(shop);
    });
    return this.#figures;
  }

  #wants(name: MeasureName): boolean {
    return this.plan.measures.includes(name);
  }

  #record(name: MeasureName, figure: Figure): void {
    if (!this.#wants(name)) return;
    this.#figures[name] = figure;
    console.log(`  ${this.contender.name}, ${name}: ${Math.round(figure.value)}`);
  }

  async #withShop(work: (shop: RunningShop) => Promise<void>, flags?: string[]): Promise<void> {
    const shop = await this.contender.start(flags);
    try {
      await work(shop);
    } finally {
      await shop.server.stop();
    }
  }

  async #import(shop: RunningShop): Promise<void> {
    const path = join(this.plan.folder, `${this.contender.name}.csv`);
    await writeCsv(
      path,
      this.plan.catalogue.map((product) => this.contender.importRowOf(product)),
    );
    await this.profiler.during(shop.server, 'import', async () => {
      let cpuBeside = 0;
      const { value, serverCpuMs } = await timed(shop.server, async () => {
        cpuBeside = await shop.importFile(path, this.profiler.flagsFor('import-command'));
        await visitEach([this.#workload.searchForLast(shop.calls)]);
      });
      this.#record('import', { value, serverCpuMs: serverCpuMs + cpuBeside });
    });
  }

  async #placeOrders({ calls }: RunningShop): Promise<void> {
    const toDeliver = this.#wants('deliver') ? (this.plan.runs + 1) * DELIVERED_AT_ONCE : 0;
    await visitEach(this.#workload.checkouts(calls, Math.max(this.plan.orders, toDeliver)));
  }

  async #start(): Promise<void> {
    const starts: Figure[] = [];
    for (const product of this.plan.catalogue.slice(0, this.plan.runs)) {
      await this.plan.giveWay();
      const startedAt = performance.now();
      await this.#withShop(async ({ server, calls }) => {
        await visitEach([this.#workload.productPage(calls, product)]);
        starts.push({ value: performance.now() - startedAt, serverCpuMs: await server.cpuMs() });
      }, this.profiler.flagsFor('start'));
    }
    this.#record('start', medianOf(starts));
  }

  async #rest({ server }: RunningShop): Promise<void> {
    await sleep(REST_MS);
    this.#record('memory', { value: (await server.ask<number>('residentBytes')) / 2 ** 20 });
  }

  async #read({ server, calls }: RunningShop): Promise<void> {
    const workload = this.#workload;
    const readings: [MeasureName, (through: ShopCalls) => Visit[]][] = [
      ['product', (through) => workload.productPages(through)],
      ['listing', (through) => workload.listings(through)],
      ['search', (through) => workload.searches(through)],
      ['orders', (through) => workload.orderLists(through)],
      ['dashboard', (through) => [workload.dashboard(through)]],
    ];
    for (const [name, visitsOf] of readings.filter(([name]) => this.#wants(name))) {
      await this.#rate(name, server, visitsOf(calls));
      await this.afterReading?.(name, visitsOf, server);
    }
  }

  async #rate(name: MeasureName, server: ServerProcess, visits: Visit[]): Promise<void> {
    const profiled = (work: () => Promise<void>): Promise<void> =>
      this.profiler.during(server, name, work);
    this.#record(name, await rateOf(server, visits, this.plan, profiled));
  }

  async #deliver({ server, calls }: RunningShop): Promise<void> {
    const waiting = [...this.#workload.orders.keys()];
    const { giveWay } = this.plan;
    async function deliverNext(): Promise<Figure> {
      await giveWay();
      const ids = waiting.splice(0, DELIVERED_AT_ONCE);
      const before = await calls.countDelivered();
      const figure = await timed(server, () => calls.deliver(ids));
      assert.equal(await calls.countDelivered(), before + DELIVERED_AT_ONCE);
      return figure;
    }

    // The first warms up.
    await deliverNext();
    const deliveries: Figure[] = [];
    await this.profiler.during(server, 'deliver', async () => {
      while (deliveries.length < this.plan.runs) deliveries.push(await deliverNext());
    });
    this.#record('deliver', medianOf(deliveries));
  }

  async #checkOut({ server, calls }: RunningShop): Promise<void> {
    await this.#rate('checkout', server, this.#workload.checkouts(calls, BASKETS));
    // Every order that was answered is in the shop's books.
    await visitEach([this.#workload.dashboard(calls)]);
  }
}

async function timed(
  server: ServerProcess,
  work: () => Promise<void>,
): Promise<{ value: number; serverCpuMs: number }> {
  const cpuBefore = await server.cpuMs();
  const startedAt = performance.now();
  await work();
  return { value: performance.now() - startedAt, serverCpuMs: (await server.cpuMs()) - cpuBefore };
}
