import type { ImportChoices, TaxClass } from '@shared/api/operations/imports';
import { LIMITS } from '@shared/api/rules/limits';
import { sumOver } from '@shared/lists/sums';
import { toPercent, toRate } from '@shared/money/pricing';
import { msg } from '@shared/words/phrase';
import { YES_OR_NO } from '@server/platform/sheets/cells/yes-or-no';
import { quoted, shortened, UnreadableFile } from '@server/platform/sheets/table/findings';
import { LONGEST_HEADER, spelling, type Places } from '@server/platform/sheets/table/table';
import { numbersOf, type Field, type ProductFileRow } from '../fields';
import { readTaxRate } from '../number-cells';
import { readChoice, readName } from '../text-cells';

/** What a row says of tax. A null rate is the shop's; `taxed` leaves open at what rate. */
export type Tax = number | null | 'taxed' | 'unknownClass' | undefined;

/** WooCommerce's `shipping` taxes only the carriage. */
const IS_TAXED = new Map([
  ...YES_OR_NO,
  ['taxable', true],
  ['none', false],
  ['shipping', false],
  ['exempt', false],
]);

// These are spellings, of the classes that WooCommerce starts with and of what people write.
const ZERO_RATE =
  /^(zero(rated?)?|(tax|vat)?exempt|none|no(tax|vat)|nontaxable|taxfree|steuerfreie?|nullsatz|tauxzero|tasacero|tariffazero|taxazero|nultarief)$/;
const STANDARD_RATE = /^(standard(rated?)?|normal|default|taxable)$/;

/** `Tax - City (8.5%)`: a column for each tax, which says whether that tax is charged. */
const TAX_HEADER = /^(tax|税金?)([\s_]*[-–][\s_]+|[\s_-]+(?=.*\d ?[%％]))/i;

export function placeTaxes(headers: string[], samples: string[][], places: Places<Field>): void {
  const taken = new Set(places.values());
  headers.forEach((header, place) => {
    if (!TAX_HEADER.test(header) || taken.has(place)) return;
    // Under such a header, a list may hold the amounts.
    const hasAmounts = samples[place]?.some((cell) => /^\D?\d+[.,]\d\d/.test(cell));
    if (!hasAmounts) places.set(`tax${place + 1}`, place);
  });
}

function rateIn(name: string): number | undefined {
  const percent = /(?<![\d.,])(\d{1,2}(?:[.,]\d+)?) ?[%％]/.exec(name)?.[1];
  return percent === undefined ? undefined : toRate(Number(percent.replace(',', '.')));
}

/** Reads the taxes of one file, and gathers the classes whose rates only the user knows. */
export class Taxes {
  readonly #classes = new Map<string, TaxClass>();
  readonly #columns: Field[];

  constructor(
    places: Places<Field>,
    /** Whether a rate such as 0.5 is surely in percent. */
    private readonly arePercent: boolean,
    private readonly chosen: NonNullable<ImportChoices['taxClasses']> = [],
  ) {
    this.#columns = numbersOf(places, 'tax').map((number): Field => `tax${number}`);
  }

  get classes(): TaxClass[] {
    return [...this.#classes.values()];
  }

  /** `main` is the row that speaks for the whole product. */
  of(row: ProductFileRow, main: ProductFileRow): Tax {
    const isTaxed = readIsTaxed(row);
    // A variation has its parent's status. A first variant speaks only for itself.
    if (isTaxed === false || (row.cells.parent && readIsTaxed(main) === false)) return 0;
    if (row.cells.taxRate) return readTaxRate(row, this.arePercent);

    const stated = [row, main].find(({ cells }) => this.#columns.some((field) => cells[field]));
    if (stated) return this.#ofColumns(stated);
    const classed = row.cells.taxClass === 'parent' ? main : row;
    const { taxClass } = classed.cells;
    if (taxClass) return taxClass === 'parent' ? undefined : this.#ofClass(classed);
    if (taxClass === '' || row.cells.taxRate === '') return null;
    return isTaxed && 'taxed';
  }

  #ofClass(row: ProductFileRow): Tax {
    const name = readName(row, 'taxClass');
    if (!name) return undefined;
    if (ZERO_RATE.test(spelling(name))) return 0;
    if (STANDARD_RATE.test(spelling(name))) return null;
    return rateIn(name) ?? this.#ask(row, 'taxClass', name, null);
  }

  #ofColumns(row: ProductFileRow): Tax {
    const charged = this.#columns.filter((field) => readChoice(row, field, YES_OR_NO));
    const [first] = charged;
    if (!first) return 0;
    const names = charged.map((field) => row.table.headerOf(field)?.replace(TAX_HEADER, '') ?? '');
    const sum = sumOver(names, (name) => rateIn(name) ?? NaN);
    const isRate = sum <= toRate(100);
    if (isRate && charged.length === 1) return sum;
    // Two taxes may be due together, or each at its own location.
    return this.#ask(row, first, names.sort().join(' + '), isRate ? toPercent(sum) : null);
  }

  #ask(row: ProductFileRow, field: Field, name: string, assumed: number | null): Tax {
    const key = spelling(shortened(name, LONGEST_HEADER));
    const known = this.#classes.get(key) ?? this.#meet(row, field, name, assumed);
    this.#classes.set(key, known);
    known.variants += 1;
    return known.rate === null ? 'unknownClass' : toRate(known.rate);
  }

  #meet(row: ProductFileRow, field: Field, fullName: string, assumed: number | null): TaxClass {
    if (this.#classes.size === LIMITS.importTaxClasses) {
      const message = msg('The file has over {most} tax classes.', {
        most: LIMITS.importTaxClasses,
      });
      throw new UnreadableFile(message, row.line);
    }
    const name = shortened(fullName, LONGEST_HEADER);
    const chosen = this.chosen.findLast((answer) => spelling(answer.name) === spelling(name))?.rate;
    if (chosen === undefined) {
      row.warn(
        field,
        assumed === null
          ? msg(
              'What is the rate of the tax class {name}? Until it is given, its new products are drafts and the others keep their rate.',
              { name: quoted(name) },
            )
          : msg('The taxes {name} are added up to {percent, number, ::.####}%.', {
              name: quoted(name),
              percent: assumed,
            }),
      );
    }
    return { name, rate: chosen ?? assumed, variants: 0 };
  }
}

function readIsTaxed(row: ProductFileRow): boolean | undefined {
  return readChoice(row, 'isTaxExempt', YES_OR_NO) ? false : readChoice(row, 'isTaxed', IS_TAXED);
}
