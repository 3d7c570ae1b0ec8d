import { expect, test } from 'vitest';
import { giroCodeOf } from '@server/sales/invoices/pdf/drawing/giro-code';

const IBAN = 'DE02120300000000202051';
const seller = { name: 'Rad\n& Tat', lines: [], taxNumber: '' };
const fieldsFor = (bankDetails: string, changes = {}) =>
  giroCodeOf({ bankDetails, currency: 'EUR', due: 5, seller, ...changes }, 'R 1')
    ?.split('\n')
    .slice(4);

test.each([
  `IBAN: ${IBAN}`,
  'iban de02 1203 0000 0000 2020 51 bei der DKB',
  'USt-IdNr. DE123456789 IBAN DE02\u00a01203\u00a00000\u00a00000\u00a02020\u00a051',
])('the account is found in "%s"', (bankDetails) => {
  expect(fieldsFor(bankDetails)).toEqual(['', 'Rad & Tat', IBAN, 'EUR0.05', '', '', 'R 1']);
});

test('of two accounts the first is used, without a BIC that may belong to the other', () => {
  const [bic, , iban] = fieldsFor(`${IBAN}\nAT611904300234573201 BIC BKAUATWW`);
  expect([bic, iban]).toEqual(['', IBAN]);
});

test('a mistyped IBAN, another currency or nothing due gives no code', () => {
  expect(fieldsFor('DE02120300000000202052')).toBeUndefined();
  expect(fieldsFor(IBAN, { currency: 'CHF' })).toBeUndefined();
  expect(fieldsFor(IBAN, { due: 0 })).toBeUndefined();
});
