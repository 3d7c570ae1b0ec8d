import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export const MAIL_USER = { user: 'shop', password: 'smtp secret' };

/** What a handler of the server passes on to answer with this code. */
export const reply = (responseCode: number, text: string) =>
  Object.assign(new Error(text), { responseCode });

/** A real SMTP server on loopback, which wants a sign-in and parses what it is sent. */
export async function startMailServer(options = {}) {
  const received = [];
  const signIns = [];
  /** The reply to give for an address, as sender or recipient, in place of taking it. */
  const refusals = new Map();
  const checkAddress = ({ address }, _session, done) => done(refusals.get(address));
  /** Once this many messages have been taken, the provider gives this reply to every other. */
  const limit = { left: Infinity, reply: reply(550, '5.4.5 Daily user sending limit exceeded.') };
  let server;
  let port = 0;

  async function start() {
    server = new SMTPServer({
      // Encryption is offered by a server that is given a key.
      disabledCommands: 'key' in options ? [] : ['STARTTLS'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 1,
      onAuth({ username, password }, session, done) {
        signIns.push({ username, isEncrypted: session.secure });
        const isRight = username === MAIL_USER.user && password === MAIL_USER.password;
        done(isRight ? null : reply(535, `No user with password ${password}`), { user: username });
      },
      onMailFrom: checkAddress,
      onRcptTo: checkAddress,
      async onData(stream, { envelope }, done) {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        // A shop that stops may hang up in the middle of a message.
        const whole = await buffer(stream).catch(() => null);
        if (!whole) return;
        const message = await PostalMime.parse(whole);
        if (limit.left === 0) return done(limit.reply);
        limit.left -= 1;
        received.push({ ...message, recipients });
        done();
      },
      ...options,
    });
    // Clients that hang up are part of the tests.
    server.on('error', () => undefined);
    await once(server.listen(port, '127.0.0.1'), 'listening');
    port = server.server.address().port;
  }

  await start();
  return {
    received,
    signIns,
    refusals,
    limit,
    settings: {
      host: '127.0.0.1',
      port,
      security: 'none',
      ...MAIL_USER,
      sender: 'shop@example.com',
    },
    /** Again, on the same port. */
    start,
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}

export const resetCodeIn = (message): string => /\w{4}-\w{4}-\w{4}/.exec(message.text)[0];
