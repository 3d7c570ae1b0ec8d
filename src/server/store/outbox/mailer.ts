import { domainToASCII } from 'node:url';
import type { NodemailerError } from 'nodemailer';
import type { Context } from '@server/platform/context';
import type { MailAccount } from '@server/store/settings/mail-account';
import { explainFailure, type Failure } from './failure';

export interface MailContext extends Context {
  mailer: Mailer;
}

/** For each step of the talk with the server. */
const PATIENCE_MS = 30_000;

export interface MailMessage {
  senderName: string;
  to: string;
  subject: string;
  text: string;
  html: string;
  /** Each one's type follows from its name. */
  attachments?: { filename: string; content: Buffer }[];
  /** The same for each attempt, so that a mailbox can tell a repeat. */
  key?: string;
}

/** A connection that is made for the first message and kept for the next. */
export interface MailLine {
  /** Gives null once the server has taken the message. */
  send(message: MailMessage): Promise<Failure | null>;
  close(): void;
}

/** The shop's way out to SMTP servers. */
export class Mailer {
  readonly #hangingUp = new AbortController();

  get hasHungUp(): boolean {
    return this.#hangingUp.signal.aborted;
  }

  /** Ends what is being sent at once, and refuses the rest. */
  hangUp(): void {
    this.#hangingUp.abort();
  }

  async open(account: MailAccount): Promise<MailLine> {
    // A shop that sends no mail never loads it.
    const { createTransport } = await import('nodemailer');
    const { host, port, security, user, password, sender } = account;
    const senderDomain = domainToASCII(sender.slice(sender.lastIndexOf('@') + 1));
    const transport = createTransport({
      host,
      port,
      secure: security === 'tls',
      requireTLS: security === 'starttls',
      ignoreTLS: security === 'none',
      auth: user ? { user, pass: password } : undefined,
      pool: true,
      maxConnections: 1,
      maxRequeues: 1,
      connectionTimeout: PATIENCE_MS,
      greetingTimeout: PATIENCE_MS,
      socketTimeout: PATIENCE_MS,
      // A server that has fallen silent would not answer a polite close either.
      socketCloseTimeout: 0,
    });

    return {
      send: ({ senderName, to, key, ...content }) =>
        transport
          .sendMail({
            ...content,
            // As objects, so that nothing in them is read as a list of addresses.
            from: { name: senderName, address: sender },
            to: { name: '', address: to },
            messageId: key && `<${key}@${senderDomain}>`,
            headers: { 'Auto-Submitted': 'auto-generated' },
            signal: this.#hangingUp.signal,
          })
          .then(
            () => null,
            (error: unknown) => explainFailure(error as NodemailerError, account),
          ),
      close: () => transport.close(),
    };
  }
}
