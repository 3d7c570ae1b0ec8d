import { expect, test } from 'vitest';
import { formatDate, formatDateTime } from '@shared/dates';

test("a sale's date goes by the shop's clock", () => {
  const sale = '2024-01-01T01:50:00Z';
  expect(formatDate(sale, 'America/Chicago')).toBe('2023-12-31');
  expect(formatDateTime(sale, 'Asia/Tokyo')).toBe('2024-01-01 10:50');
});
