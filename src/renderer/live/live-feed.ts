import { createParser } from 'eventsource-parser';
import type { LiveMessage } from '@shared/schemas/live';

const RECONNECT_MS = 1000;

/**
 * Passes on the server's messages until the signal says stop, connecting again whenever the line
 * drops. It is `fetch`, because the browser's EventSource cannot send a token.
 */
export async function followLiveFeed(
  token: string,
  signal: AbortSignal,
  on: { message: (message: LiveMessage) => void; drop: () => void },
): Promise<void> {
  async function read(): Promise<void> {
    const headers = { Authorization: `Bearer ${token}` };
    const { ok, body } = await fetch('/api/live', { headers, signal });
    if (!ok || !body) return;
    const parser = createParser({
      onEvent: ({ data }) => on.message(JSON.parse(data) as LiveMessage),
    });
    await body
      .pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write: (text) => parser.feed(text) }));
  }

  for (;;) {
    // However the line was lost, the remedy is the same.
    await read().catch(() => undefined);
    if (signal.aborted) return;
    on.drop();
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
  }
}
