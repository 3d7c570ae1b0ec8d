import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { text as readText } from 'node:stream/consumers';
import type { DatabaseLocation } from '@server/db/open-database';
import { programFile } from '@server/locations';

export interface Client {
  /** A GET, or with a body a POST. Anything but success ends the run. */
  text(path: string, body?: object): Promise<string>;
  json<Answer>(path: string, body?: object): Promise<Answer>;
}

export interface ServedStore {
  clientFor(token: string): Client;
  /** The processor time that it has used. Unlike the clock's, it holds on a busy machine. */
  cpuMs(): Promise<number>;
  /** What it holds in memory now. */
  residentMb(): Promise<number>;
  stop(): Promise<void>;
}

const PROBE = `data:text/javascript,
  process.on('message', (what) => process.send(process[what]()));
  if (process.channel) process.channel.unref();`;

/** The developer's own variables could point a command at a real shop. */
export const SHOP_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(SHOPDESK|PAYPAL)_/.test(name)),
  ),
  SHOPDESK_FETCH_PICTURES: 'false',
};

export const flagsFor = ({ dataDir, databaseUrl }: DatabaseLocation): string[] => [
  `--data=${dataDir}`,
  ...(databaseUrl ? [`--database-url=${databaseUrl}`] : []),
];

/** The built `shopdesk serve` in a process of its own, as a shop would run it. */
export async function serveStore(location: DatabaseLocation): Promise<ServedStore> {
  const flags = ['--port=0', ...flagsFor(location)];
  const server = fork(programFile('bin', 'shopdesk.js'), ['serve', ...flags], {
    execArgv: ['--import', PROBE],
    env: SHOP_ENV,
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(server, 'exit');
  assert(server.stdout);

  for await (const line of createInterface(server.stdout)) {
    const url = /http:\S+/.exec(line)?.[0];
    if (!url) continue;
    return {
      clientFor: (token) => clientOf(url, token),
      async cpuMs() {
        server.send('cpuUsage');
        const [{ user, system }] = (await once(server, 'message')) as [NodeJS.CpuUsage];
        return (user + system) / 1000;
      },
      async residentMb() {
        server.send('memoryUsage');
        const [{ rss }] = (await once(server, 'message')) as [NodeJS.MemoryUsage];
        return Math.round(rss / 1e6);
      },
      async stop() {
        server.kill();
        await exited;
      },
    };
  }
  throw new Error('The server did not start.');
}

function clientOf(url: string, token: string): Client {
  // Kept open, as a browser or a proxy would. Waiting for a free one counts as waiting.
  const agent = new Agent({ keepAlive: true, maxSockets: 16 });

  async function text(path: string, body?: object): Promise<string> {
    const sent = request(url + path, {
      agent,
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    }).end(body && JSON.stringify(body));
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    const answer = await readText(response);
    const { statusCode = 0 } = response;
    assert(statusCode < 300, `${path} answered ${statusCode}: ${answer.slice(0, 200)}`);
    return answer;
  }
  return {
    text,
    json: async <Answer>(path: string, body?: object) =>
      JSON.parse(await text(path, body)) as Answer,
  };
}
