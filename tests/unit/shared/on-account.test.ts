import { expect, onTestFinished, test, vi } from 'vitest';
import { isPastDue } from '@shared/orders/on-account';

test("an order is overdue once its day has ended in the shop's time zone, until it is paid", () => {
  vi.setSystemTime('2026-03-10T23:30:00Z');
  onTestFinished(() => void vi.useRealTimers());
  const order = { dueOn: '2026-03-10', balance: 5 };

  expect(isPastDue(order, 'Europe/London')).toBe(false);
  expect(isPastDue(order, 'Europe/Berlin')).toBe(true);
  expect(isPastDue({ ...order, balance: 0 }, 'Europe/Berlin')).toBe(false);
});
