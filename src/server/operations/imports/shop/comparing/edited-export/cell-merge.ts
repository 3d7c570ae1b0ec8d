import { msg, type Phrase } from '@shared/words/phrase';
import { cellMark, type CellName } from '@server/operations/exports/as-exported';
import { readSeen, toSeen } from '@server/platform/requests/as-seen';
import { quoted, type Findings } from '@server/platform/sheets/table/findings';

export interface MergedRow {
  line: number;
  /** How the user knows the product. */
  label: string;
  exportedMarks: string;
  /** Of what earlier imports of the same file wrote. */
  importedMarks: string;
}

/** As the subject of a sentence. */
const WORDS: Record<CellName | 'stock', Phrase> = {
  slug: msg('The handle'),
  name: msg('The name'),
  brand: msg('The brand'),
  category: msg('The category'),
  description: msg('The description'),
  gallery: msg('The gallery'),
  options: msg('The choice of options'),
  sku: msg('The SKU'),
  barcode: msg('The barcode'),
  price: msg('The price'),
  status: msg('The status'),
  tax_rate: msg('The tax rate'),
  low_stock_threshold: msg('The low-stock threshold'),
  weight: msg('The weight'),
  allows_backorder: msg('The backorder setting'),
  expected_on: msg('The expected date'),
  picture: msg('The picture'),
  stock: msg('The stock'),
};

/** Decides, cell by cell, between a row of an export and the shop. Either may have changed since. */
export class CellMerge {
  readonly wasExported: (mark: string) => boolean;
  readonly #wasImported: (mark: string) => boolean;
  readonly #taken: string[] = [];

  constructor(
    private readonly row: MergedRow,
    private readonly findings: Findings,
  ) {
    this.wasExported = readSeen(row.exportedMarks);
    this.#wasImported = readSeen(row.importedMarks);
  }

  /** Of the edits that were taken. */
  get marks(): string {
    return toSeen(this.#taken);
  }

  /** The file's value, unless it would undo a change that was made in the shop. */
  choose<Value>(name: CellName, inFile: Value | undefined, inShop: Value): Value | undefined {
    if (inFile === undefined || inFile === inShop) return inFile;
    const [fileMark, shopMark] = [cellMark(name, inFile), cellMark(name, inShop)];
    if (fileMark === shopMark || this.wasExported(fileMark)) return undefined;
    if (!this.isUntouched(shopMark)) {
      this.clash(name);
      return undefined;
    }
    this.take(fileMark);
    return inFile;
  }

  isUntouched(shopMark: string): boolean {
    return this.wasExported(shopMark) || this.#wasImported(shopMark);
  }

  take(mark: string): void {
    this.#taken.push(mark);
  }

  clash(name: CellName | 'stock'): void {
    const { line, label } = this.row;
    const message = msg(
      '{cell} of {name} was edited in the file, but has also changed in the shop since the export. It is left alone.',
      { cell: WORDS[name], name: quoted(label) },
    );
    this.findings.leftAlone.push({ line, column: null, message });
  }

  warn(message: Phrase): void {
    this.findings.warnings.push({ line: this.row.line, column: null, message });
  }
}
