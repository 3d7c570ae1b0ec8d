import { sql } from 'kysely';
import pg from 'pg';
import { ANNOUNCEMENTS, type Announcement } from './announcements';
import type { Reader } from './database';

const CHANNEL = 'shopdesk';
const RECONNECT_MS = 1000;

export async function announceOnPostgres(trx: Reader, topic: Announcement): Promise<void> {
  await sql`select pg_notify(${CHANNEL}, ${topic})`.execute(trx);
}

/** Listens on a connection of its own, and opens another whenever that is lost. */
export async function listenOnPostgres(
  url: string,
  listener: (topic: Announcement) => void,
): Promise<() => Promise<void>> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let isWanted = true;

  async function connect(): Promise<void> {
    client = new pg.Client(url);
    client.on('notification', ({ payload }) => {
      const topic = ANNOUNCEMENTS.find((known) => known === payload);
      if (topic) listener(topic);
    });
    // A connection that fails, or fails to open, also ends.
    client.on('error', () => undefined);
    client.once('end', () => {
      if (isWanted) retry = setTimeout(reconnect, RECONNECT_MS);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
  }

  function reconnect(): void {
    // Whatever was announced meanwhile went unheard, so anything may have changed.
    connect().then(
      () => ANNOUNCEMENTS.forEach((topic) => listener(topic)),
      () => client.end(),
    );
  }

  async function stop(): Promise<void> {
    isWanted = false;
    clearTimeout(retry);
    await client.end();
  }

  await connect().catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  return stop;
}
