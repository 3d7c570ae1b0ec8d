import { randomBytes } from 'node:crypto';
import type { NewDevice, PairedDevice, PairingCode } from '@shared/api/people/devices';
import { LIMITS } from '@shared/api/rules/limits';
import { readSpokenCode, spokenCodeOf } from '@shared/text/spoken-code';
import { toMoment } from '@shared/time/dates';
import { msg } from '@shared/words/phrase';
import type { Context } from '@server/platform/context';
import type { Transaction } from '@server/platform/db/database';
import { Refusal } from '@server/platform/errors/refusal';
import { stampColumns, type Author } from '@server/platform/requests/author';
import { digestOf } from '@server/platform/requests/tokens';
import { allowancesOf, countAttempt, ensureAttemptsLeft } from '@server/store/throttles/allowances';
import { addDevice } from './manage-devices';

/** Forty bits: out of a guesser's reach in the minutes that a code lives. */
const CODE_LENGTH = 8;
const WRONG_CODES = 10;

const digestOfCode = (typed: string): string => digestOf(readSpokenCode(typed));

export function newPairingCode(at: number): {
  code: string;
  code_digest: string;
  expires_at: number;
} {
  const code = spokenCodeOf(randomBytes(CODE_LENGTH));
  const expires_at = at + LIMITS.pairingCodeMinutes * 60_000;
  return { code, code_digest: digestOfCode(code), expires_at };
}

export async function issuePairingCode(
  shop: Context,
  device: NewDevice,
  author: Author,
): Promise<PairingCode> {
  const at = shop.now();
  const { code, ...row } = newPairingCode(at);
  await shop.db.write((tx) =>
    tx
      .insertInto('pairing_codes')
      .values({ ...row, ...device, ...stampColumns({ author, at }) })
      .execute(),
  );
  return { code, expiresAt: toMoment(row.expires_at) };
}

/** Gives what `trade` makes of a typed code. If that is nothing, it counts as a wrong guess. */
export async function redeemCode<Paired>(
  shop: Context,
  code: string,
  address: string,
  trade: (tx: Transaction, digest: string, at: number) => Promise<Paired | undefined>,
): Promise<Paired> {
  const allowances = allowancesOf('wrongCodes', [[`pairing:${address}`, WRONG_CODES]]);
  const at = shop.now();
  const paired = await shop.db.write(async (tx) => {
    // Without this, guesses sent at once would all be answered.
    await tx.lock('accounts');
    await ensureAttemptsLeft(tx, allowances, at);
    const traded = await trade(tx, digestOfCode(code), at);
    if (!traded) await countAttempt(tx, allowances, at);
    return traded;
  });
  if (paired) return paired;
  throw new Refusal(
    'wrong_code',
    msg('This code is wrong, used or expired. Ask an admin for a new one.'),
  );
}

/** Trades a code for a credential, in the name of the admin who made the code. */
export function pairDevice(shop: Context, code: string, address: string): Promise<PairedDevice> {
  return redeemCode(shop, code, address, async (tx, digest, at) => {
    const found = await tx
      .deleteFrom('pairing_codes')
      .where('code_digest', '=', digest)
      .where('expires_at', '>', at)
      .returningAll()
      .executeTakeFirst();
    return (
      found &&
      addDevice(tx, found, { author: { id: found.author_id, name: found.author_name }, at })
    );
  });
}
