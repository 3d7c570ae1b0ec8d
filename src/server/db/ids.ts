import { randomInt } from 'node:crypto';

/** Time and serial are written in halves, since only small numbers are quick to turn into hex. */
const HALF = 2 ** 24;

let time = 0;
let start = '';
let serial = 0;

const hex = (number: number, digits: number): string => number.toString(16).padStart(digits, '0');

/** 24 hex digits that sort in the order they were made, which keeps indexes compact. */
export function newId(): string {
  const now = Date.now();
  if (now > time) {
    time = now;
    start = hex(Math.floor(time / HALF), 6) + hex(time % HALF, 6);
    serial = randomInt(2 ** 47);
  }
  serial += 1;
  return start + hex(Math.floor(serial / HALF), 6) + hex(serial % HALF, 6);
}
