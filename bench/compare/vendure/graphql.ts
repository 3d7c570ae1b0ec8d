import assert from 'node:assert/strict';
import { bearer, type Answer, type Send } from '../../http-client';

export type Query = (query: string, variables?: object) => Promise<Answer>;

export const queryOf =
  (send: Send, api: 'shop' | 'admin', token?: string): Query =>
  (query, variables) =>
    send({
      path: `/${api}-api`,
      headers: token ? bearer(token) : {},
      body: { query, variables },
    });

/** For a mutation's result. Vendure answers a refusal with status 200. */
export const OR_REFUSAL = '... on ErrorResult { errorCode message }';

export function dataOf(answer: Answer): unknown {
  const text = answer.text();
  assert(!/"(errors|errorCode)":/.test(text), `Vendure answered ${text.slice(0, 1000)}`);
  return (JSON.parse(text) as { data: unknown }).data;
}
