import { randomInt } from 'node:crypto';

let time = 0;
let serial = 0;

/** 24 hex digits that sort in the order they were made, which keeps indexes compact. */
export function newId(): string {
  const now = Date.now();
  if (now > time) {
    time = now;
    serial = randomInt(2 ** 47);
  }
  serial += 1;
  return time.toString(16).padStart(12, '0') + serial.toString(16).padStart(12, '0');
}
