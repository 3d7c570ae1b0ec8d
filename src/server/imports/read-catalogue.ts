import type { ImportedFamily } from './catalogue';
import { possibleHeaders, type CsvHeader } from './csv';
import { UnreadableFile, type Findings } from './findings';
import { SHOPIFY_COLUMNS } from './shopify/columns';
import { readShopifyFamilies } from './shopify/families';
import { hasColumn, readTable } from './table';
import { decodeText } from './text-file';

/** Exports that are known by a column of theirs, but not read. */
const OTHER_SOURCES = { WooCommerce: ['Regular price'], Square: ['Item Name'] };

/** Finds the file's format and reads it. This is the one place that knows which formats exist. */
export function readCatalogue(
  bytes: Buffer,
  currency: string,
  findings: Findings,
): ImportedFamily[] {
  const text = decodeText(bytes, findings);
  const headers = possibleHeaders(text);
  const header = headers.find((candidate) => hasColumn(candidate, SHOPIFY_COLUMNS.handle));
  if (!header) throw new UnreadableFile(whyNotRecognised(text, headers));

  const rows = readTable(text, header, SHOPIFY_COLUMNS, findings);
  if (rows.length === 0 && findings.problems.length === 0) {
    throw new UnreadableFile('There are no products below the header.', header.line);
  }
  return readShopifyFamilies(rows, currency);
}

function whyNotRecognised(text: string, headers: CsvHeader[]): string {
  if (text.trim() === '') return 'The file is empty.';
  const only = "Only Shopify's product CSV can be imported.";
  if (text.includes('\0')) return `This is not a text file. ${only}`;
  for (const [source, names] of Object.entries(OTHER_SOURCES)) {
    const isFromThere = headers.some((header) => hasColumn(header, names));
    if (isFromThere) return `This looks like a ${source} export. ${only}`;
  }
  return `No header row has a "Handle" or "URL handle" column. ${only}`;
}
