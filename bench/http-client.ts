import { Pool, type Dispatcher } from 'undici';

/** Requests under way at once, each on a connection that is kept open as a proxy's would be. */
export const AT_ONCE = 16;

export interface Request {
  path: string;
  headers?: Record<string, string>;
  /** Makes it a POST of JSON. */
  body?: object;
}

/** Kept as it arrived, so that reading it can wait until the clock has stopped. */
export class Answer {
  status = 0;
  headers: Record<string, string | string[] | undefined> = {};
  readonly chunks: Buffer[] = [];

  text(): string {
    return Buffer.concat(this.chunks).toString();
  }

  json(): unknown {
    return JSON.parse(this.text());
  }
}

/** Anything but success is an error. Waiting for a free connection counts as waiting. */
export type Send = (request: Request) => Promise<Answer>;

export const bearer = (token: string): Record<string, string> => ({
  authorization: `Bearer ${token}`,
});

export function connectTo(url: string): Send {
  const pool = new Pool(url, { connections: AT_ONCE });
  return ({ path, headers, body }) =>
    new Promise((resolve, reject) => {
      const options: Dispatcher.DispatchOptions = body
        ? {
            path,
            method: 'POST',
            headers: { ...headers, 'content-type': 'application/json' },
            body: JSON.stringify(body),
          }
        : { path, method: 'GET', headers };
      const answer = new Answer();
      // The lowest level of undici: a stream for each answer would cost more than a fast server.
      pool.dispatch(options, {
        onRequestStart: () => undefined,
        onResponseStart(_, status, received) {
          answer.status = status;
          answer.headers = received;
        },
        onResponseData: (_, chunk) => void answer.chunks.push(chunk),
        onResponseEnd() {
          if (answer.status < 300) resolve(answer);
          else
            reject(new Error(`${path} answered ${answer.status}: ${answer.text().slice(0, 500)}`));
        },
        onResponseError: (_, error) => reject(error),
      });
    });
}
