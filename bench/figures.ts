/** One run of one measure, in milliseconds. */
export interface Sample {
  took: number;
  serverCpu: number;
  shopperWaits: number[];
}

/** The nearest-rank percentile, in whole milliseconds. */
function percentile(values: number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return Math.round(sorted[Math.ceil((percent / 100) * sorted.length) - 1] ?? NaN);
}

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
