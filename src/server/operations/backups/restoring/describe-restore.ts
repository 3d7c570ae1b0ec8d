import { msg, type Phrase, type Words } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import type { SecretName } from '@server/store/settings/secrets/sealed-rows';
import type { Aftermath } from './carrying-over/carry-over';
import { countLoss, type Losses } from './find-losses';
import type { StagedBackup } from './stage-backup';

export interface Restored extends Aftermath {
  /** Where the replaced shop is kept. Null if there was none. */
  keptAt: Words | null;
  /** The file that lists the losses, if there are any. */
  listedAt: string | null;
}

// The command and the desktop's dialogs say the same, each in its own language. Each list here
// holds paragraphs.

export const describeStaged = ({ shopName, products, orders }: StagedBackup): string =>
  t(
    '"{shopName}", with {products, plural, one {# product} other {# products}} and {orders, plural, one {# order} other {# orders}}',
    { shopName, products, orders },
  );

const UNKNOWN: Record<Losses['compared'], Phrase[]> = {
  all: [],
  part: [msg('Not all of the replaced shop can be read, so more may be lost than is listed.')],
  none: [
    msg('There is no shop here to compare with. Any sales made after the backup are not in it.'),
  ],
};

/** With at most `most` lines for each kind of thing. */
export function describeLosses(losses: Losses, most: number): string[] {
  const { found, compared } = losses;
  if (found.length === 0 && compared === 'all') return [t('No order, payment or account is lost.')];
  const lists = found.map((loss) => {
    const { count, lines } = loss;
    const shown = lines.slice(0, most).map(say);
    const rest =
      count > shown.length ? [t('and {rest, number} more', { rest: count - shown.length })] : [];
    return [t('{things} lost:', { things: countLoss(loss) }), ...shown, ...rest].join('\n  ');
  });
  return [...lists, ...UNKNOWN[compared].map(say)];
}

const WITHOUT_KEY: Record<SecretName, Phrase> = {
  paypalSecret: msg('PayPal is off until you enter its secret in Settings.'),
  mail: msg('E-mail waits until you enter its password in Settings.'),
  certificate: msg('The store code changes, so other desktops must be connected again.'),
};

export function describeLocked(names: SecretName[]): string[] {
  if (names.length === 0) return [];
  const cause = t("This computer does not have the key to the backup's secrets.");
  return [[cause, ...names.map((name) => say(WITHOUT_KEY[name]))].join(' ')];
}

export function describeRestored(restored: Restored, most: number): string[] {
  const { heldDevices, heldMessages, listedAt, keptAt, skippedInvoiceNumbers: skipped } = restored;
  const steps = [
    t('The next order is number {number}.', { number: restored.nextOrderNumber }),
    skipped &&
      t(
        'Invoice numbers {first} to {last} may have been used since the backup, and are not given again.',
        { first: skipped.first, last: skipped.last },
      ),
    restored.signsEveryoneOut && t('Everyone has to sign in again.'),
    heldDevices > 0 &&
      t('Confirm {heldDevices, plural, one {# device} other {# devices}} on the Devices screen.', {
        heldDevices,
      }),
    heldMessages > 0 &&
      t(
        'The outbox holds back {heldMessages, plural, one {# message} other {# messages}} that may have been sent already.',
        { heldMessages },
      ),
  ];
  return [
    ...describeLosses(restored.losses, most),
    steps.filter(Boolean).join(' '),
    ...describeLocked(restored.lockedSecrets),
    ...(listedAt ? [t('The list of what is lost is in {listedAt}', { listedAt })] : []),
    ...(keptAt ? [t('What it replaced is kept in {keptAt}', { keptAt })] : []),
  ];
}
