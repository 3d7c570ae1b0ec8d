export const DELIVERED_AT_ONCE = 200;

export interface Measure {
  title: string;
  /** Of a rate more is better, and of the others less. */
  unit: 'a second' | 'ms' | 'MiB';
  /** How many times better than Vendure's the figure should be. */
  target?: number;
  /** The share of bare Fastify's rate that it should reach. */
  shareOfBare?: number;
}

export const MEASURES = {
  product: { title: 'Product page', unit: 'a second', target: 40, shareOfBare: 0.4 },
  listing: { title: 'Listing', unit: 'a second', target: 30 },
  search: { title: 'Search', unit: 'a second', target: 30 },
  checkout: { title: 'Checkout with payment', unit: 'a second', target: 50 },
  orders: { title: 'Admin order list', unit: 'a second', target: 20 },
  dashboard: { title: 'Dashboard', unit: 'a second' },
  deliver: { title: `Deliver ${DELIVERED_AT_ONCE} orders`, unit: 'ms', target: 200 },
  import: { title: 'Import, until searchable', unit: 'ms', target: 80 },
  start: { title: 'Start to first answer', unit: 'ms', target: 4 },
  memory: { title: 'Idle memory', unit: 'MiB', target: 2 },
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;

export const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[];

export interface Figure {
  value: number;
  /** For one request, checkout, delivery, import or start. */
  serverCpuMs?: number;
  driverCpuMs?: number;
}

export type Figures = Partial<Record<MeasureName, Figure>>;
