import { expect, test } from 'vitest';
import { createScanReader } from '@renderer/scanning/scan-reader';

/** Each key is its name, or `name/code`. A number is a pause, in milliseconds. */
function codesIn(keys: (string | number)[], gap = 10): string[] {
  const read = createScanReader();
  let timeStamp = 0;
  return keys.flatMap((step) => {
    timeStamp += typeof step === 'number' ? step : gap;
    if (typeof step === 'number') return [];
    const [key, code = ''] = step.split('/');
    const reading = read({ key, code, timeStamp });
    return reading.is === 'scan' ? [reading.code] : [];
  });
}

test('a scanner is told from a typist, even when it stalls or follows other typing', () => {
  expect(codesIn([...'ORD1001', 'Enter'], 90)).toEqual([]);
  expect(codesIn([...'ORD1001', 2000, 'Enter'])).toEqual([]);
  expect(codesIn([...'ORD10', 200, ...'01', 'Tab'])).toEqual(['ORD1001']);
  expect(codesIn([...'abc', 500, 'Shift', ...'ORD7', 'Enter', 'Enter'])).toEqual(['ORD7']);
});

test('a scan reads the same under a Russian or a French keyboard layout', () => {
  const russian = ['Щ/KeyO', 'К/KeyR', 'В/KeyD', '1/Digit1', '2/Digit2', 'Enter'];
  const french = ['O/KeyO', 'R/KeyR', 'D/KeyD', '&/Digit1', 'é/Digit2', 'Enter'];
  expect(codesIn([...russian, ...french])).toEqual(['ORD12', 'ORD12']);
});
