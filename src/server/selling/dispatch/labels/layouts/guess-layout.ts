import { isUtf8 } from 'node:buffer';
import {
  DELIMITERS,
  isFixedField,
  type LabelColumn,
  type LabelField,
  type LayoutFields,
} from '@shared/api/delivery/labels';
import { LIMITS } from '@shared/api/rules/limits';
import { weightUnitOf } from '@shared/catalogue/weights';
import { msg } from '@shared/words/phrase';
import { Refusal } from '@server/platform/errors/refusal';
import { possibleHeaders, readRecords, type CsvHeader } from '@server/platform/sheets/csv/read-csv';
import { toCleanUtf8 } from '@server/platform/sheets/csv/text-file';
import { atLine, noFindings, UnreadableFile } from '@server/platform/sheets/table/findings';
import { spelling } from '@server/platform/sheets/table/table';
import { columnOf, PLAIN_LAYOUT } from './built-in';
import { fieldNamed, isSendersColumn, unitNamedIn } from './field-names';

const SAMPLE_ROWS = 20;

interface Sample {
  delimiter: string;
  headings: string[];
  rows: string[][];
}

/** A layout for the owner to check, from a tool's header row or one of its files. */
export function guessLayout(bytes: Buffer, country: string | null): LayoutFields {
  const encoding = encodingOf(bytes);
  const { delimiter, headings, rows } = readSample(bytes);
  const examplesOf = (place: number): string[] =>
    rows.map((cells) => cells[place]?.trim() ?? '').filter(Boolean);
  const fields = fieldsOf(headings);
  const columns = headings.map((heading, place) =>
    guessColumn(heading, fields[place], examplesOf(place)),
  );

  const weight = fields.indexOf('weight');
  const mark =
    /\d([.,])\d/.exec(examplesOf(weight).join(' '))?.[1] ?? (delimiter === ';' ? ',' : '.');
  return {
    ...PLAIN_LAYOUT,
    columns,
    encoding,
    delimiter: DELIMITERS.find((one) => one === delimiter) ?? ',',
    decimalMark: mark === ',' ? ',' : '.',
    weightUnit: unitNamedIn(headings[weight] ?? '') ?? weightUnitOf(country),
  };
}

function encodingOf(bytes: Buffer): LayoutFields['encoding'] {
  if (bytes.toString('utf8', 0, 3) === '\uFEFF') return 'utf-8-bom';
  const isUtf16 = bytes.subarray(0, 16).includes(0);
  return isUtf8(bytes) || isUtf16 ? 'utf-8' : 'iso-8859-1';
}

function readSample(bytes: Buffer): Sample {
  const records: string[][] = [];
  try {
    const text = toCleanUtf8(bytes, noFindings(), { anyScript: true });
    const header = likeliestHeader(possibleHeaders(text));
    readRecords(text, header, ({ cells }) => {
      if (records.length <= SAMPLE_ROWS) records.push(cells.map(plainCell));
    });
    const [headings = [], ...rows] = records;
    if (headings.length <= LIMITS.labelColumns)
      return { delimiter: header.delimiter, headings, rows };
    throw new UnreadableFile(
      msg('The file has over {most} columns.', { most: LIMITS.labelColumns }),
    );
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    throw new Refusal('invalid_input', atLine(error.line, error.words));
  }
}

const plainCell = (cell: string): string =>
  cell
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize()
    .slice(0, LIMITS.nameLength)
    .toWellFormed();

/** The line with the most known names, or else the widest, since a title may stand above it. */
function likeliestHeader(lines: CsvHeader[]): CsvHeader {
  const known = ({ cells }: CsvHeader): number => cells.filter(fieldNamed).length;
  const filled = ({ cells }: CsvHeader): number => cells.filter(Boolean).length;
  const [best] = lines
    .filter((line) => filled(line) > 1)
    .sort((a, b) => known(b) - known(a) || filled(b) - filled(a));
  if (best) return best;
  throw new UnreadableFile(
    msg(
      'No header row was found. It has the names of the columns, with commas, semicolons or tabs between them.',
    ),
  );
}

/** What a heading means can depend on the others, as a street does on a column for the number. */
function fieldsOf(headings: string[]): (LabelField | undefined)[] {
  const named = headings.map(fieldNamed);
  const swaps: Partial<Record<LabelField, LabelField>> = named.includes('houseNumber')
    ? { address: 'street', address2: 'addressExtra' }
    : { street: 'address' };
  if (named.includes('firstName') && !named.includes('lastName')) swaps.name = 'lastName';
  if (named.includes('dhlBillingNumber')) swaps.countryCode = 'countryCode3';
  return (
    named
      .map((field) => field && (swaps[field] ?? field))
      // Only the first: a tool would add up pounds and ounces.
      .map((field, place, all) => (all.indexOf(field) === place ? field : undefined))
  );
}

function guessColumn(
  heading: string,
  field: LabelField | undefined,
  examples: string[],
): LabelColumn {
  const [example = ''] = examples;
  const letters = spelling(example).length;
  if (field === 'countryCode' && letters > 2) {
    return columnOf(heading, letters === 3 ? 'countryCode3' : 'country');
  }
  if (field && !isFixedField(field)) return columnOf(heading, field);
  // Any other cell of a sample may be one customer's.
  const isOwn = field !== undefined || isSendersColumn(heading);
  return columnOf(heading, field, { text: isOwn ? example : '' });
}
