import { expect, test } from 'vitest';
import { playRuns, RUNS, tourOf } from '../../support/sales/random/play';

/** How often each action is drawn. */
const WEIGHTS = {
  place: 2,
  payInCash: 2,
  payInParts: 3,
  payDeposit: 4,
  payByPayPal: 4,
  void: 2,
  ready: 1,
  ship: 1,
  shipAvailable: 2,
  shipPart: 5,
  deliver: 1,
  deliverParcel: 1,
  callOff: 3,
  hold: 1,
  release: 2,
  receive: 2,
  undo: 5,
  cancel: 3,
  cancelInBulk: 1,
  refundLine: 7,
  refundAll: 1,
  expire: 1,
  settle: 2,
  changeZone: 2,
  nextDay: 1,
};

const TOUR = tourOf([
  { name: 'changeZone' },
  { name: 'payDeposit' },
  { name: 'changeZone', position: 2 },
  { name: 'changeZone' },
  { name: 'payInCash' },
  { name: 'nextDay' },
  { name: 'void' },
  { name: 'payInParts' },
  { name: 'void' },
  { name: 'payByPayPal', atPayPal: 'refuses' },
  { name: 'payByPayPal' },
  { name: 'refundLine', atPayPal: 'refuses' },
  { name: 'refundLine' },
  { name: 'ready' },
  { name: 'undo' },
  { name: 'refundAll', atPayPal: 'holds' },
  { name: 'ship', flag: false },
  { name: 'settle' },
  { name: 'expire' },
  { name: 'place' },
  { name: 'payInParts' },
  { name: 'refundAll' },
  { name: 'place', target: 3 },
  { name: 'payDeposit', target: 3 },
  { name: 'nextDay' },
  { name: 'refundAll', target: 3 },
]);

/** Of the three orders, the first and the last wait for goods. */
const PARCEL_TOUR = tourOf([
  { name: 'place', position: 1, quantity: 3 },
  { name: 'hold' },
  { name: 'release' },
  { name: 'undo' },
  { name: 'release' },
  { name: 'shipAvailable' },
  { name: 'cancel', flag: false },
  { name: 'undo' },
  { name: 'receive', quantity: 2 },
  { name: 'callOff', target: 0 },
  { name: 'undo' },
  { name: 'deliverParcel' },
  { name: 'payByPayPal' },
  { name: 'cancel', flag: false, atPayPal: 'holds' },
  { name: 'ship', target: 0, flag: false },
  { name: 'settle' },
]);

test(
  'no run of order actions, some of them at once, breaks a rule of money or stock, or changes a past day',
  { timeout: RUNS * 8000 },
  async () => {
    const moves = `take_deposit refund_deposit pay_at_counter confirm_payment release_payment void_payment ready ship deliver undo_to_open
      cancel expire start_refund fail_refund refund_part refund_all call_off cancel_rest drop_rest
      put_on_hold release undo_release undo_to_partly_shipped`;
    const { db } = await playRuns({ weights: WEIGHTS, tours: [TOUR, PARCEL_TOUR], moves });
    const splitRefunds = db.selectFrom('refunds').select('id').where('parts', 'like', '%},{%');
    expect(await splitRefunds.execute()).not.toEqual([]);
  },
);
