import { expect, test } from 'vitest';
import { readRecord } from '../../../support/databases/stored-shop';
import { bodyOf } from '../../../support/server/api-client';
import { apiFacts } from '../../../support/server/api-facts';
import { startEmptyShop } from '../../../support/server/test-shop';

const isDemand = (fact: string) => /^sent .* is required$/.test(fact);

/** No program of the release sends these, so they may need what they like. */
const NEW_ACTIONS = ['setWeight', 'setBackorders'];

const withoutNewActions = (api) =>
  JSON.parse(JSON.stringify(api), (_key, part) =>
    NEW_ACTIONS.includes(part?.properties?.action?.enum?.[0]) ? {} : part,
  );

test('a program written for the release finds every route and field, and need send no more', async () => {
  const released: Record<string, string[]> = await readRecord('v5-api');
  const { visitor } = await startEmptyShop();
  const present = apiFacts(withoutNewActions(await bodyOf(visitor.get('/api/openapi.json'))));

  const breaks = Object.entries(released).flatMap(([route, facts]) => {
    if (!present[route]) return [`${route} is gone`];
    const lost = facts.filter((fact) => !isDemand(fact) && !present[route].includes(fact));
    // A new field may have parts that it needs.
    const isInOldField = (fact: string) =>
      facts.includes(fact.replace(/\.\w+ is required$/, ' is object')) || !fact.includes('.');
    const demanded = present[route].filter(
      (fact) => isDemand(fact) && !facts.includes(fact) && isInOldField(fact),
    );
    return [
      ...lost.map((fact) => `${route}, lost: ${fact}`),
      ...demanded.map((fact) => `${route}, new: ${fact}`),
    ];
  });

  expect(Object.keys(released).length).toBeGreaterThan(100);
  expect(breaks).toEqual([]);
});
