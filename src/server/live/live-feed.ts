import { PassThrough, type Readable } from 'node:stream';
import { topicSchema, type LiveMessage, type Topic } from '@shared/schemas/live';
import type { Shop } from '../shop';
import { findAccount, type Account } from '../users/sessions';

/** Changes that come within this time go out as one message. */
const GATHER_MS = 150;
/** Proxies drop a connection that stays silent. */
const HEARTBEAT_MS = 20_000;

/** Tells signed-in staff what has changed, in whichever process it was changed. */
export class LiveFeed {
  readonly #streams = new Map<PassThrough, Account>();
  readonly #changed = new Set<Topic>();
  #gathering: NodeJS.Timeout | undefined;
  #heartbeat: NodeJS.Timeout | undefined;
  #listening: Promise<() => Promise<void>> | undefined;

  constructor(private readonly shop: Shop) {}

  /** A stream of server-sent events. Whoever reads it destroys it when done. */
  async open(account: Account): Promise<Readable> {
    // A shop whose desk is never opened never listens.
    this.#listening ??= this.shop.db.listen((topic) => this.#hear(topic));
    await this.#listening.catch((error: unknown) => {
      this.#listening = undefined;
      throw error;
    });
    this.#heartbeat ??= setInterval(() => this.#hear(), HEARTBEAT_MS).unref();

    const stream = new PassThrough();
    this.#streams.set(stream, account);
    stream.once('close', () => this.#streams.delete(stream));
    send(stream, await this.#changeOf(topicSchema.options));
    return stream;
  }

  progressFor({ token }: Account): (done: number, total: number) => void {
    return (done, total) => {
      for (const [stream, account] of this.#streams) {
        if (account.token === token) send(stream, { type: 'progress', done, total });
      }
    };
  }

  async close(): Promise<void> {
    await (
      await this.#listening
    )?.();
    clearTimeout(this.#gathering);
    clearInterval(this.#heartbeat);
    this.#endStreams();
  }

  #hear(topic?: Topic): void {
    if (this.#streams.size === 0) return;
    if (topic) this.#changed.add(topic);
    this.#gathering ??= setTimeout(() => {
      this.#gathering = undefined;
      // A reader whose stream ends opens another, and so misses nothing.
      this.#tell().catch(() => this.#endStreams());
    }, GATHER_MS);
  }

  async #tell(): Promise<void> {
    const topics = [...this.#changed];
    this.#changed.clear();
    const message = await this.#changeOf(topics);
    for (const [stream, { token }] of this.#streams) {
      const account = await findAccount(this.shop, token);
      if (account && account.role !== 'customer') send(stream, message);
      else stream.end();
    }
  }

  async #changeOf(topics: Topic[]): Promise<LiveMessage> {
    const { value } = await this.shop.db.read
      .selectFrom('counters')
      .select('value')
      .where('name', '=', 'order_number')
      .executeTakeFirstOrThrow();
    return { type: 'change', topics, latestOrderNumber: value };
  }

  #endStreams(): void {
    for (const stream of this.#streams.keys()) stream.end();
  }
}

function send(stream: PassThrough, message: LiveMessage): void {
  if (!stream.writable) return;
  // A reader that has stopped reading must not fill the server's memory.
  if (stream.writableNeedDrain) stream.destroy();
  else stream.write(`data: ${JSON.stringify(message)}\n\n`);
}
