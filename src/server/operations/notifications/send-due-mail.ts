import type { FastifyBaseLogger } from 'fastify';
import { msg } from '@shared/words/phrase';
import type { EnvContext } from '@server/platform/context';
import { outlastOutage } from '@server/platform/errors/outage';
import { logFailure } from '@server/platform/process/log-failure';
import { digestOf } from '@server/platform/requests/tokens';
import type { InvoiceDrawingContext } from '@server/sales/invoices/pdf/invoice-drawer';
import type { Failure } from '@server/store/outbox/failure';
import type { MailContext, MailLine } from '@server/store/outbox/mailer';
import {
  claimNext,
  drop,
  findDue,
  recordFailure,
  recordSent,
} from '@server/store/outbox/outbox-turns';
import { release, type Outgoing } from '@server/store/outbox/outbox-turns';
import { readSettings, type StoredSettings } from '@server/store/settings/stored-settings';
import { toMessage } from './letters/to-message';
import { isAboutAccount, writeLetter } from './write-letter';

/** After this many, the settings are read again. */
const MESSAGES_PER_LINE = 50;

const UNWRITABLE: Failure = {
  kind: 'deferred',
  problem: msg("The message could not be written. The server's log says why."),
};

/** Sends what is due, one message at a time and outside any transaction. */
export async function sendDueMail(
  shop: EnvContext & InvoiceDrawingContext & MailContext,
  log: FastifyBaseLogger,
): Promise<void> {
  while (!shop.mailer.hasHungUp && (await findDue(shop.db.read, shop.now()))) {
    const settings = await readSettings(shop.db.read);
    // A password that was sealed on another computer is missing here, and the mail waits for it.
    if (!settings.mail || (settings.mail.user && !settings.mail.password)) return;
    const line = await shop.mailer.open(settings.mail);
    await sendSome(shop, line, settings, log).finally(() => line.close());
  }
}

async function sendSome(
  shop: EnvContext & InvoiceDrawingContext & MailContext,
  line: MailLine,
  settings: StoredSettings,
  log: FastifyBaseLogger,
): Promise<void> {
  for (let count = 0; count < MESSAGES_PER_LINE && !shop.mailer.hasHungUp; count += 1) {
    const message = await claimNext(shop);
    if (!message) return;
    const outcome = await attempt(shop, line, settings, message).catch((err: unknown) => {
      logFailure(log, err, `Could not write the message ${message.id}`);
      return UNWRITABLE;
    });
    // Without this, a message that has gone would go again once its claim ran out.
    const note = (): Promise<void> => record(shop, message.id, outcome);
    await outlastOutage(note, () => shop.mailer.hasHungUp);
  }
}

type Outcome = 'sent' | 'obsolete' | Failure;

async function attempt(
  shop: EnvContext & InvoiceDrawingContext,
  line: MailLine,
  settings: StoredSettings,
  message: Outgoing,
): Promise<Outcome> {
  const letter = await writeLetter(shop, settings, message);
  if (!letter) return 'obsolete';
  // Mail about an account has a new code at each attempt, so it must not pass for a repeat.
  const key = isAboutAccount(message) ? undefined : digestOf(message.id).slice(0, 32);
  const failure = await line.send({ ...toMessage(letter, settings.name, message.recipient), key });
  return failure ?? 'sent';
}

function record(shop: MailContext, id: string, outcome: Outcome): Promise<void> {
  return shop.db.write((tx) => {
    if (outcome === 'sent') return recordSent(tx, id);
    if (outcome === 'obsolete') return drop(tx, id);
    if (shop.mailer.hasHungUp) return release(tx, id, shop.now());
    return recordFailure(tx, id, outcome, shop.now());
  });
}
