import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UnreadableFile } from '@server/imports/findings';
import { readTrackingFile } from '@server/tracking/read-tracking-file';

const RUNS = { seed: 5, numRuns: 150 };

test("a carrier's file reads the same however it was saved", () => {
  const parcels = fc.uniqueArray(
    fc.record({
      order: fc.integer({ min: 1001, max: 1e9 }),
      prefix: fc.constantFrom('', '#', 'ORD', "'"),
      number: fc.stringMatching(/^[A-Z]{0,2}\d{4,26}$/),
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

test('whatever follows the header is read, set aside or refused, and never crashes', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'10,\n"E+.#\0é=') }), (rest) => {
      try {
        const { usable, unusable } = readTrackingFile(Buffer.from(`Order,Tracking\n${rest}`));
        expect(usable.length + unusable.length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(UnreadableFile);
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
