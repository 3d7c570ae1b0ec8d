import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';

const FILES = {
  '/v2/checkout/': 'checkout_orders_v2.json',
  '/v2/payments/': 'payments_payment_v2.json',
};

export interface Exchange {
  method: string;
  path: string;
  headers: Record<string, unknown>;
  body: unknown;
  status: number;
  answer: unknown;
}

/**
 * Reads PayPal's OpenAPI files, and gives a function that lists where a request and its answer
 * depart from them. The files do not describe the token call or a 429.
 */
export function loadPublishedSchemas(folder: string) {
  // The files use keywords and formats of PayPal's own, and patterns that predate the `u` flag.
  const ajv = addFormats(new Ajv({ strict: false, logger: false, unicodeRegExp: false }));
  const documents = Object.entries(FILES).map(([prefix, file]) => {
    const document = JSON.parse(readFileSync(join(folder, file), 'utf8'));
    // The list's own description says to send this value, which the list leaves out.
    document.components.schemas?.shipment_carrier?.enum.push('OTHER');
    ajv.addSchema(
      { paths: document.paths, components: document.components },
      file,
      undefined,
      false,
    );
    return { prefix, file, document };
  });

  return function departuresOf({
    method,
    path,
    headers,
    body,
    status,
    answer,
  }: Exchange): string[] {
    if (path === '/v1/oauth2/token') return [];
    const { file, document } = documents.find(({ prefix }) => path.startsWith(prefix)) ?? {};
    const template = Object.keys(document?.paths ?? {}).find((candidate) =>
      new RegExp(`^${candidate.replace(/\{\w+\}/g, '[^/]+')}$`).test(path),
    );
    const operation = document?.paths[template]?.[method.toLowerCase()];
    if (!operation) return [`${method} ${path} is not a published call`];

    const check = (what: string, pointer: string, value: unknown) =>
      ajv.validate(file + pointer, value)
        ? []
        : [`${method} ${template} ${what}: ${ajv.errorsText()}`];
    const operationAt = `#/paths/${encodeURIComponent(template.replaceAll('/', '~1'))}/${method.toLowerCase()}`;
    const json = 'content/application~1json/schema';

    const departures = operation.parameters.flatMap(({ $ref }) => {
      const { name, in: place } = document.components.parameters[$ref.split('/').at(-1)];
      const segment = path.split('/')[template.split('/').indexOf(`{${name}}`)];
      const value = place === 'path' ? segment : headers[name.toLowerCase()];
      return value === undefined ? [] : check(name, `${$ref}/schema`, value);
    });
    if (operation.requestBody) {
      departures.push(...check('request', `${operationAt}/requestBody/${json}`, body));
    }
    if (operation.responses[status]?.content) {
      departures.push(...check('answer', `${operationAt}/responses/${status}/${json}`, answer));
    } else if (status !== 204 && status !== 429) {
      departures.push(...check('answer', `#/components/schemas/error_${status}`, answer));
    }
    return departures;
  };
}
