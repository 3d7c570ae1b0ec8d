import { LIMITS } from '@shared/limits';
import { text } from '@shared/schemas/fields';
import { checkInput } from '../check-input';
import { quoted } from './findings';
import { isScientific } from './numbers';
import { toPlainText } from './plain-text';
import type { Row } from './table';

// Each reader gives undefined for a cell that is missing or unusable, and reports the latter.

const nameSchema = text();
const descriptionSchema = text(LIMITS.descriptionLength);

function checked<Field extends string>(
  row: Row<Field>,
  field: Field,
  content: string,
  schema: typeof nameSchema,
): string | undefined {
  const { value, problem } = checkInput(schema, content, 'The text');
  if (problem !== undefined) row.problem(field, `${problem}.`);
  return value;
}

/** One line of text: the whole cell, or the part of it that `pick` takes. */
export function readName<Field extends string>(
  row: Row<Field>,
  field: Field,
  pick = (cell: string): string => cell,
): string | undefined {
  const cell = row.cells[field];
  return cell && checked(row, field, pick(cell).replace(/\s+/g, ' ').normalize(), nameSchema);
}

export function readDescription<Field extends string>(
  row: Row<Field>,
  field: Field,
): string | undefined {
  const cell = row.cells[field];
  return cell && checked(row, field, toPlainText(cell), descriptionSchema);
}

/** Without the `'042` or `="042"` that guards a code's zeros from a spreadsheet. */
export const unguarded = (cell: string): string => cell.replace(/^'|^="(.*)"$/, '$1');

/** A SKU or barcode. */
export function readCode<Field extends string>(row: Row<Field>, field: Field): string | undefined {
  const code = readName(row, field, unguarded);
  if (!code || !isScientific(code)) return code;
  row.warn(
    field,
    `A spreadsheet shortened this to ${quoted(code)} and lost digits, so it is left out. Import the original export to get it.`,
  );
  return undefined;
}

/** An empty cell is undefined too: it is no reason to drop a picture that was added in the shop. */
export function readPictureAddress<Field extends string>(
  row: Row<Field>,
  field: Field,
): string | undefined {
  const cell = row.cells[field];
  if (!cell) return undefined;
  const address = URL.canParse(cell) ? new URL(cell).href : '';
  if (address.startsWith('https://') && address.length <= LIMITS.urlLength) return address;
  row.warn(field, `${quoted(cell)} is not a usable https address, so the picture is left out.`);
  return undefined;
}

/** What the cell's word stands for, in any letter case. */
export function readChoice<Field extends string, Meaning>(
  row: Row<Field>,
  field: Field,
  meanings: ReadonlyMap<string, Meaning>,
): Meaning | undefined {
  const cell = row.cells[field];
  if (!cell) return undefined;
  const meaning = meanings.get(cell.toLowerCase());
  if (meaning === undefined) {
    const examples = [...meanings.keys()].slice(0, 2).join(' or ');
    row.problem(field, `${quoted(cell)} is not understood. Write ${examples}.`);
  }
  return meaning;
}

/** A spreadsheet saves TRUE and FALSE in its own language. */
export const YES_OR_NO: ReadonlyMap<string, boolean> = new Map(
  'true/false yes/no y/n 1/0 wahr/falsch vrai/faux verdadero/falso vero/falso waar/onwaar'
    .split(' ')
    .flatMap((pair) => pair.split('/').map((word, index) => [word, index === 0] as const)),
);
