import { verdictOf } from '../figures';
import { MEASURE_NAMES, MEASURES, type Figures, type Measure } from './measures';

export interface Results {
  shopdesk: Figures;
  vendure: Figures;
  bare: Figures;
}

type Table = Record<string, Record<string, string | number>>;

/** Three significant digits, but no whole digit is lost. */
const rounded = (value: number): number =>
  value >= 100 ? Math.round(value) : Number(value.toPrecision(3));

function tableOf(
  rowOf: (measure: Measure, name: keyof Figures) => Table[string] | undefined,
): Table {
  return Object.fromEntries(
    MEASURE_NAMES.flatMap((name) => {
      const measure: Measure = MEASURES[name];
      const row = rowOf(measure, name);
      return row ? [[`${measure.title}, ${measure.unit}`, row]] : [];
    }),
  );
}

function print(heading: string, table: Table): void {
  if (Object.keys(table).length === 0) return;
  console.log(heading);
  console.table(table);
}

function costsOf(figures: Figures): Table {
  return tableOf((_, name) => {
    const figure = figures[name];
    if (!figure) return undefined;
    const { value, serverCpuMs, driverCpuMs } = figure;
    return {
      figure: rounded(value),
      ...(serverCpuMs && { 'server CPU ms each': rounded(serverCpuMs) }),
      ...(driverCpuMs && { 'driver CPU ms each': rounded(driverCpuMs) }),
    };
  });
}

function againstVendure({ shopdesk, vendure }: Results): Table {
  return tableOf(({ unit, target }, name) => {
    const [ours, theirs] = [shopdesk[name]?.value, vendure[name]?.value];
    if (!ours || !theirs) return undefined;
    const ratio = unit === 'a second' ? ours / theirs : theirs / ours;
    return {
      Shopdesk: rounded(ours),
      Vendure: rounded(theirs),
      'times better': rounded(ratio),
      ...(target && { target, verdict: verdictOf(ratio >= target) }),
    };
  });
}

function againstBare({ shopdesk, bare }: Results): Table {
  return tableOf(({ shareOfBare }, name) => {
    const [ours, most] = [shopdesk[name]?.value, bare[name]?.value];
    if (!ours || !most) return undefined;
    // The driver can hold the bare route back, which would flatter Shopdesk. This it cannot.
    const byCpu = Number(bare[name]?.serverCpuMs) / Number(shopdesk[name]?.serverCpuMs);
    return {
      Shopdesk: rounded(ours),
      'bare Fastify': rounded(most),
      '% of it': rounded((100 * ours) / most),
      '% by CPU time': rounded(100 * byCpu),
      ...(shareOfBare && {
        'target %': 100 * shareOfBare,
        verdict: verdictOf(Math.min(ours / most, byCpu) >= shareOfBare),
      }),
    };
  });
}

export function printResults(results: Results): void {
  print('Shopdesk', costsOf(results.shopdesk));
  print('Bare Fastify', costsOf(results.bare));
  print('Vendure', costsOf(results.vendure));
  print('Against bare Fastify', againstBare(results));
  print('Against Vendure', againstVendure(results));
}
