/** One run of one measure, in milliseconds. */
export interface Sample {
  took: number;
  serverCpu: number;
  shopperWaits: number[];
}

export function nearestRank(values: number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil((percent / 100) * sorted.length) - 1] ?? NaN;
}

export const median = (values: number[]): number => nearestRank(values, 50);

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** In whole milliseconds. */
const percentile = (values: number[], percent: number): number =>
  Math.round(nearestRank(values, percent));

/** A row of the printed table. */
export function figuresOf(samples: Sample[]): Record<string, number> {
  const times = samples.map((sample) => sample.took);
  const waits = samples.flatMap((sample) => sample.shopperWaits);
  return {
    'median ms': percentile(times, 50),
    'slowest ms': percentile(times, 100),
    'server CPU ms': percentile(
      samples.map((sample) => sample.serverCpu),
      50,
    ),
    'shoppers p50': percentile(waits, 50),
    'shoppers p99': percentile(waits, 99),
  };
}

export const verdictOf = (isMet: boolean): string => (isMet ? 'met' : 'MISSED');
