import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inEnglish } from '@shared/words/say';
import { Refusal } from '@server/platform/errors/refusal';
import { findPlaces } from '@server/platform/sheets/table/table';
import { COLUMN_NAMES } from '@server/selling/dispatch/tracking/file/column-names';
import { readTrackingRows } from '@server/selling/dispatch/tracking/file/tracking-rows';
import { readTrackingSheet } from '@server/selling/dispatch/tracking/file/tracking-sheet';

function readTrackingFile(bytes: Buffer) {
  const sheet = readTrackingSheet(bytes);
  return readTrackingRows(sheet, findPlaces(sheet.headers, COLUMN_NAMES));
}

const RUNS = { seed: 5, numRuns: 150 };

test("a carrier's file reads the same however it was saved", () => {
  const parcels = fc.uniqueArray(
    fc.record({
      order: fc.integer({ min: 1001, max: 1e9 }),
      prefix: fc.constantFrom('', '#', 'ORD', "'"),
      number: fc.stringMatching(/^[A-Z]{0,2}\d{9,26}$/),
      recipient: fc.string({ unit: 'grapheme' }),
    }),
    { selector: (parcel) => parcel.order, minLength: 1 },
  );
  const form = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    record_delimiter: fc.constantFrom('\n', '\r\n'),
    quoted: fc.boolean(),
    bom: fc.boolean(),
  });
  const encodings = fc.constantFrom<BufferEncoding>('utf8', 'utf16le');
  fc.assert(
    fc.property(parcels, form, encodings, (rows, options, encoding) => {
      const cells = rows.map((row) => [row.recipient, row.number, row.prefix + row.order]);
      const text = stringify([['Recipient', 'TRACKING_NO', 'Order no.'], ...cells], options);
      const { usable } = readTrackingFile(Buffer.from(text, encoding));
      expect(usable.map((row) => [row.orderNumber, row.input.number])).toEqual(
        rows.map((row) => [row.order, row.number]),
      );
    }),
    RUNS,
  );
});

test("recipients in another script do not stop a carrier's file", () => {
  const file = Buffer.from('Order;Tracking;To\n1001;012345678901;\xC8\xE2\xE0\xED', 'latin1');
  expect(readTrackingFile(file).usable).toMatchObject([{ orderNumber: 1001 }]);
});

test('whatever follows the header is read, set aside or refused, and never crashes', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'10,\n"E+.#\0é=') }), (rest) => {
      try {
        const { usable, unusable } = readTrackingFile(Buffer.from(`Order,Tracking\n${rest}`));
        expect(usable.length + unusable.length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }),
    RUNS,
  );
});

test('an order number that could mean two orders, or is another kind of number, is not guessed', () => {
  const cells = ['1,001', '1002.0', '１００３', '2.000', 'INV1001', '1001-2', '-1001'];
  const text = `Order;Tracking\n${cells.map((cell) => `${cell};1`).join('\n')}`;
  const { usable } = readTrackingFile(Buffer.from(text));
  expect(usable.map((row) => row.orderNumber)).toEqual([1001, 1002, 1003]);
});

const readCell = (cell: string) => readTrackingFile(Buffer.from(`Order;Tracking\n1001;"${cell}"`));

test.for([
  ['RR 1234 5678 5GB RR 1234 5679 9GB', 'two tracking numbers'],
  ['2025-03-05', 'a date'],
  ['05.03.2025', 'a date'],
  ['3/5/25', 'a date'],
  ['5-Mar-25', 'a date'],
  ['20250305', 'a date'],
  ['45721', 'a date'],
  ['4.90', 'an amount'],
  ['DHL 0123456789', 'words beside'],
  ['012345678901\nleft at door', 'words beside'],
])('%j is named, not taken for a tracking number', ([cell, doubt]) => {
  const problems = readCell(cell).unusable.map(({ problem }) => inEnglish(problem));
  expect(problems).toEqual([expect.stringContaining(doubt)]);
});

test.for([
  '9400 1000 0000 0000 0000 00',
  '1Z 999 AA1 01 2345 6784',
  '00340434 161094042557',
  '176-12345675',
  'JJD 000390007882823450',
  '0123 4567 8901 23',
  '12 34 5678 9012',
])('%s is one tracking number, as labels print it', (cell) => {
  expect(readCell(cell).usable).toHaveLength(1);
});

test.for([
  ['1Z999AA10123456784 1Z999AA10123456785', ['1Z999AA10123456784', '1Z999AA10123456785']],
  ['012345678901/012345678902', ['012345678901', '012345678902']],
  ['012345678901\n012345678902', ['012345678901', '012345678902']],
  ['0123 4567 8901, 0123 4567 8902,', ['012345678901', '012345678902']],
  ['012345678901;012345678902; 012345678903', ['012345678901', '012345678902', '012345678903']],
] as const)('%j is several parcels', ([cell, numbers]) => {
  expect(readCell(cell).usable.map(({ input }) => input.number)).toEqual(numbers);
});

test.for([
  ['Voided', 'Y', true],
  ['Voided', 'N', false],
  ['Status', 'Refund Pending', true],
  ['Status', 'Purchased', false],
  ['Status', '1', false],
  ['Sendungsstatus', 'Storniert', true],
] as const)('a label whose %s is %s counts as voided: %s', ([header, cell, isVoided]) => {
  const file = Buffer.from(`Order,Tracking,${header}\n1001,AA1,${cell}`);
  expect(readTrackingFile(file).usable).toMatchObject([{ isVoided }]);
});
