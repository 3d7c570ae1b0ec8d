import fc from 'fast-check';

/** Stands for the id of a real thing in the shop, until the call is made. */
export class Real {
  constructor(readonly kind: string) {}
}

/** Draws one value. A run's draws all follow from its seed. */
export type Draw = <Value>(arbitrary: fc.Arbitrary<Value>) => Value;

export function drawing(seed: number): Draw {
  const seeds = fc.sample(fc.infiniteStream(fc.integer()), { seed, numRuns: 1, unbiased: true })[0];
  return (arbitrary) =>
    fc.sample(arbitrary, { seed: seeds.next().value, numRuns: 1, unbiased: true })[0];
}

export const chance = (percent: number) => fc.nat(99).map((roll) => roll < percent);

const cursorOf = (...parts) => Buffer.from(JSON.stringify(parts)).toString('base64url');

export const ODD_TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud800', '\r\n', '\u202e', '\u0301', '\ufeff', '👩‍👩‍👧', 'İß', 'ﷺ'],
  ...['%', '_', '\\', "'", '"', '*', '(', '?', '$1', '$&', '..', '../a', '=1+1', '<b>', '{{a}}'],
  ...['__proto__', 'constructor', 'toString', 'null', 'all', 'true', 'NaN', '-0', '0', '-1'],
  ...['1e999', '2147483648', '9007199254740993', '#99999999999999999999', '0.001', '٣'],
  ...['2024-02-30', '+275760-09-13', 'http://', 'https://[', '/api/pictures/none.webp'],
  ...['+01:00', 'Pacific/Kiritimati', 'Pacific/Apia', 'JPY', 'KWD', 'utf-16le', 'replacement'],
  ...[cursorOf('a', 'a'), cursorOf(2 ** 53 - 1, 'a'), cursorOf(-1, 'a'), cursorOf('\0', {})],
];
export const ODD_NUMBERS = [0, -1, 0.001, 0.5, 1e-7, 2 ** 31, 2 ** 53 - 1, 1e21, 1e308, -1e308];
const ODD_DAYS = [
  '0000-01-01',
  '0099-12-31',
  '1969-12-31',
  '2011-12-30',
  '2024-02-29',
  '9999-12-31',
];

const word = fc.stringMatching(/^[a-z]{8,12}$/);
const dayAt = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** What a field takes where its schema cannot say. */
const USUAL = {
  email: word.map((name) => `${name}@example.com`),
  sender: fc.constant('shop@example.com'),
  currency: fc.constant('USD'),
  timeZone: fc.constant('Europe/Berlin'),
  publicUrl: fc.constant('https://shop.example.com'),
  url: fc.constant('https://carrier.example/1'),
  image: fc.constant('https://pictures.example/a.jpg'),
  images: fc.constant('https://pictures.example/b.jpg'),
  number: fc.constant('1Z999AA10123456784'),
  query: fc.constantFrom('mug', 'mgu', 'customer', '1001', 'ann lee'),
  slug: word,
  countries: fc.constant('US'),
  regions: fc.constant('US-NY'),
  postcodes: fc.constantFrom('12345', '123*'),
};

export interface Knowledge {
  /** The kind of thing whose id belongs at this place in the input, if any. */
  kindAt(place: string[]): string | undefined;
  /** What the server has answered under this name. */
  seen(field: string): string[];
}

/** Values that fit the schema. `odd` percent of them lie at its edges, and the rest are everyday. */
export function fitting(schema, odd: number, known: Knowledge, place: string[] = []) {
  const inner = (it, ...key: string[]) => fitting(it, odd, known, [...place, ...key]);
  const mix = (usual, edge) => chance(odd).chain((isOdd) => (isOdd ? edge : usual));
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map((choice) => inner(choice)));
  if (schema.enum) return fc.constantFrom(...schema.enum);

  switch ([schema.type].flat()[0]) {
    case 'object':
      return objectOf(schema, inner);
    case 'array': {
      const { items, minItems = 0, maxItems = 300 } = schema;
      const lengths = mix(fc.constantFrom(1, 1, 2), fc.constantFrom(0, 3, Math.min(maxItems, 30)));
      return lengths
        .map((length) => Math.max(minItems, Math.min(length, maxItems)))
        .chain((length) => fc.array(inner(items), { minLength: length, maxLength: length }));
    }
    case 'integer':
    case 'number':
      return mix(...numbersOf(schema));
    case 'boolean':
      return fc.boolean();
    case 'null':
      return fc.constant(null);
    default: {
      // An odd id would end the call at a 404. Broken calls see to those.
      const kind = known.kindAt(place);
      if (kind) return fc.constant(new Real(kind));
      return mix(usualText(schema, known, place.at(-1)), oddText(schema));
    }
  }
}

function objectOf({ properties = {}, required = [] }, inner) {
  const fields = Object.entries(properties).map(([key, schema]) =>
    chance(required.includes(key) ? 100 : 35).chain((isSent) =>
      isSent ? inner(schema, key).map((value) => [[key, value]]) : fc.constant([]),
    ),
  );
  return fc.tuple(...fields).map((entries) => Object.fromEntries(entries.flat()));
}

function numbersOf({ type, minimum = -1e308, maximum = 1e308, exclusiveMinimum = -Infinity }) {
  const fits = (value: number) =>
    value >= minimum &&
    value > exclusiveMinimum &&
    value <= maximum &&
    (type === 'number' || Number.isInteger(value));
  const usual = [1, 1, 2, 5, 20, 19.99].filter(fits);
  const edges = [minimum, maximum, maximum - 1, ...ODD_NUMBERS].filter(fits);
  return [
    fc.constantFrom(...(usual.length > 0 ? usual : edges)),
    fc.constantFrom(...edges),
  ] as const;
}

function usualText({ format, pattern }, known: Knowledge, field: string) {
  if (format === 'date') return fc.nat(3).map((days) => dayAt(field === 'from' ? -days : days));
  if (pattern?.includes('2[0-3]') && !format)
    return fc.constant(field === 'from' ? '09:00' : '12:00');
  if (field in USUAL) return USUAL[field];
  if (pattern?.includes('@')) return USUAL.email;
  const seen = known.seen(field);
  return seen.length > 0 ? fc.oneof(word, fc.constantFrom(...seen)) : word;
}

function oddText({ format, maxLength = 300 }) {
  if (format === 'date') return fc.constantFrom(...ODD_DAYS);
  const texts = fc.constantFrom(...ODD_TEXTS);
  return fc.oneof(
    texts,
    fc.string({ unit: texts, maxLength: 4 }),
    fc.string({ unit: 'binary', maxLength: Math.min(maxLength, 20) }),
    // Some letters grow when they are folded or encoded.
    fc
      .constantFrom('a', 'a ', '9', 'ﷺ', '語')
      .map((unit) => unit.repeat(maxLength).slice(0, maxLength)),
  );
}
