import { expect, test } from 'vitest';
import { playRuns, RUNS, tourOf } from '../../support/sales/random/play';

/** How often each action is drawn. */
const WEIGHTS = {
  editLine: 7,
  addLine: 4,
  swapVariant: 3,
  takeBack: 5,
  exchange: 6,
  invoice: 4,
  putOnAccount: 2,
  payBack: 4,
  goodwill: 2,
  place: 1,
  payInCash: 3,
  payDeposit: 2,
  payByPayPal: 3,
  void: 2,
  ready: 1,
  ship: 1,
  shipAvailable: 2,
  shipPart: 3,
  callOff: 1,
  receive: 1,
  undo: 2,
  cancel: 2,
  refundLine: 3,
  refundAll: 1,
  expire: 1,
  settle: 2,
  changeZone: 1,
  nextDay: 1,
};

/** The first order has a discount and waits for goods. The second starts paid and half sent. */
const OPENING = tourOf([
  { name: 'payByPayPal', target: 1 },
  { name: 'shipPart', target: 1, quantity: 3 },
]);

const EDITS = tourOf([
  { name: 'payByPayPal' },
  { name: 'invoice' },
  { name: 'nextDay' },
  { name: 'addLine' },
  { name: 'payByPayPal' },
  { name: 'swapVariant', position: 2 },
  { name: 'editLine', position: 1, quantity: 3, flag: false },
  { name: 'nextDay' },
  { name: 'payBack' },
  { name: 'goodwill' },
  { name: 'cancel', flag: false },
  { name: 'settle' },
]);

const RETURNS = tourOf([
  { name: 'exchange', target: 1 },
  { name: 'invoice', target: 1 },
  { name: 'nextDay' },
  { name: 'takeBack', target: 1, flag: false },
  { name: 'payBack', target: 1 },
  { name: 'callOff', target: 1 },
  { name: 'putOnAccount' },
  { name: 'invoice' },
  { name: 'cancel', flag: false },
  { name: 'nextDay' },
  { name: 'undo' },
  { name: 'payDeposit' },
  { name: 'shipAvailable' },
  { name: 'exchange', position: 2, quantity: 2 },
  { name: 'void' },
  { name: 'payInCash' },
]);

test(
  'sales, money, invoices and stock add up after any run of edits, returns and exchanges, some of them at once',
  { timeout: RUNS * 8000 },
  async () => {
    const moves = `edit return exchange hand_over_new send_new issue_invoice issue_credit_note put_on_account
      refund_part void_payment undo_to_open`;
    const { db } = await playRuns({
      weights: WEIGHTS,
      opening: OPENING,
      tours: [EDITS, RETURNS],
      moves,
    });
    const kinds = await db
      .selectFrom('postings')
      .select('kind')
      .distinct()
      .orderBy('kind')
      .execute();
    expect(kinds.map(({ kind }) => kind)).toEqual([
      'change',
      'refund',
      'sale',
      'settlement',
      'void',
    ]);
  },
);
