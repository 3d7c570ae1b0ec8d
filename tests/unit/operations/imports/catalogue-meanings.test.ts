import { describe, expect, test } from 'vitest';
import { read } from '../../../support/catalogue/sheets/read-file';
import { workbookOf } from '../../../support/catalogue/sheets/workbooks';

const lines = (...rows: string[]) => rows.join('\n');
const ratesOf = ({ rows }) => rows.map((row) => row.tax_rate);
const heldBackOf = ({ families }) =>
  families.flatMap(({ variants }) =>
    variants.map(({ values, guesses }) => (values.status ?? guesses?.status) === 'draft'),
  );

describe('tax', () => {
  test.each(['Variant Taxable', 'Charge tax'])(
    "Shopify's %s exempts each variant",
    async (header) => {
      const file = lines(
        `Handle,Title,Option1 Name,Option1 Value,Variant Price,${header}`,
        'boots,Boots,Size,Child,10,FALSE',
        'boots,,,Adult,20,true',
      );

      expect(ratesOf(await read(file))).toEqual([0, undefined]);
    },
  );

  const WOO = lines(
    'ID,Type,Name,Published,Tax status,Tax class,Regular price,Parent',
    '1,simple,Map,1,none,,10,',
    '2,simple,Voucher,1,shipping,,10,',
    '3,simple,Bib,1,taxable,zero-rate,10,',
    '4,simple,Lamp,1,taxable,,10,',
    '5,variable,Seat,1,taxable,reduced-rate,,',
    '6,variation,Seat - S,1,taxable,parent,10,id:5',
    '7,variation,Seat - L,1,taxable,,10,id:5',
    '8,variable,Book,1,none,,,',
    '9,variation,Book - Soft,1,taxable,parent,10,id:8',
  );

  test("WooCommerce's statuses and classes apply, and variations follow their parent", async () => {
    const result = await read(WOO, { taxClasses: [{ name: 'Reduced rate', rate: 5 }] });

    expect(ratesOf(result)).toEqual([0, 0, 0, null, 50_000, null, 0]);
    expect(heldBackOf(result)).not.toContain(true);
  });

  test('a class without a rate is asked for once, and its products wait as drafts', async () => {
    const result = await read(`${WOO}\n10,simple,Cot,1,taxable,reduced-rate,10,`);

    expect(result.taxClasses).toEqual([{ name: 'reduced-rate', rate: null, variants: 2 }]);
    expect(result.warnings.filter(({ column }) => column === 'Tax class')).toHaveLength(1);
    expect(heldBackOf(result)).toEqual([false, false, false, false, true, false, false, true]);
  });

  test('WooCommerce states tax in its own language too', async () => {
    const file = lines(
      'ID;Typ;Name;Veröffentlicht;Steuerstatus;Steuerklasse;Regulärer Preis',
      '1;simple;Karte;1;none;;10',
      '2;simple;Buch;1;taxable;ermaessigter-steuersatz;10',
    );

    expect(await read(file)).toMatchObject({
      rows: [{ tax_rate: 0 }, {}],
      taxClasses: [{ name: 'ermaessigter-steuersatz' }],
    });
  });

  test("Square's taxes apply where they are marked, and two together can be corrected", async () => {
    const file = lines(
      'Token,Item Name,Variation Name,Price,Tax - State (6.25%),Tax - City (2%)',
      'A,Bread,Regular,3,N,N',
      'B,Latte,Small,3,Y,N',
      'C,Latte,Large,4,,',
      'D,Beer,Regular,5,Y,Y',
    );

    const result = await read(file);
    expect(ratesOf(result)).toEqual([0, 62_500, 62_500, 82_500]);
    expect(result.warnings).toMatchObject([{ line: 5, message: expect.stringContaining('8.25%') }]);
    const taxClasses = [{ name: result.taxClasses[0].name, rate: 2 }];
    expect(ratesOf(await read(file, { taxClasses })).at(-1)).toBe(20_000);
  });

  test.each([
    ['Taxable', 'no', 0],
    ['Tax exempt', 'yes', 0],
    ['Tax class', 'Exempt', 0],
    ['Tax class', 'Food 7%', 70_000],
    ['MwSt', '7 %', 70_000],
    ['Tax', 'No', 0],
    ['tax_state_(6%)', 'Y', 60_000],
    ['"Tax - ""Bread"" (4%)"', 'Y', 40_000],
  ])('in a list, %s with "%s" gives the rate %i', async (header, cell, rate) => {
    expect(ratesOf(await read(`Name,Price,${header}\nRye,3,${cell}`))).toEqual([rate]);
  });

  test('an amount of tax is not taken for a rate', async () => {
    expect(await read('Name,Price,VAT,Tax 19%\nRye,10,1.90,1.90')).toMatchObject({
      unusedColumns: ['VAT', 'Tax 19%'],
    });
  });
});

test.each([
  [
    'Gift Card',
    'Handle,Title,Published,Variant Price,Gift Card\ng,Card,true,25,true\nm,Mug,true,8,false',
  ],
  ['Sellable', 'Token,Item Name,Price,Archived,Sellable\nA,Flour,2,N,N\nB,Bun,1,N,'],
  [
    'Unit and Precision',
    'Token,Item Name,Price,Archived,Unit and Precision\nA,Ham,9,N,lb-2\nB,Bun,1,N,',
  ],
  ['Einheit', 'Name;Preis;Einheit\nKäse;19,90;kg\nButter;2,50;250 g'],
  ['Sold by weight', 'Name,Price,Sold by weight\nHam,9,Y\nBun,1,N'],
  [
    'Type',
    'ID,Type,Name,Published,Regular price\n1,subscription,Box,1,9\n2,"simple, virtual",Class,1,9',
  ],
])('what cannot be sold as %s says is a draft with a warning', async (column, file) => {
  const result = await read(file);

  expect(heldBackOf(result)).toEqual([true, false]);
  expect(result.warnings).toContainEqual({
    line: 2,
    column,
    message: expect.stringContaining('draft'),
  });
});

test('a price by any measure is held back, and one by the piece or the pack is not', async () => {
  const measures = ['Centimeter', 'Cubic Yard', 'Millilitre', 'Metric Gram', 'm³', 'per mm', '/kg'];
  const pieces = ['Each', 'Case', '500 g', 'Glass', 'Mini', 'Cup'];
  const rows = [...measures, ...pieces].map((unit) => `Sand by ${unit},2,${unit}`);

  expect(heldBackOf(await read(lines('Name,Price,Unit', ...rows)))).toEqual([
    ...measures.map(() => true),
    ...pieces.map(() => false),
  ]);
});

describe('columns that are not used', () => {
  test('all are named in one warning, however many and however far down they are filled', async () => {
    const extras = Array.from({ length: 12 }, (_, n) => `Extra ${n}`);
    const rows = Array.from({ length: 300 }, (_, n) => `m${n},Mug,8,${','.repeat(12)}`);
    const file = lines(
      `Handle,Title,Variant Price,Empty,${extras.join()}`,
      ...rows,
      `c,Cup,8,,${extras.join()}`,
    );

    const { unusedColumns, warnings } = await read(file);

    expect(unusedColumns).toEqual(extras);
    expect(warnings).toHaveLength(1);
    expect(warnings[0].message.match(/Extra \d+/g)).toEqual(extras);
  });

  test.each([
    [['Tags'], 'Handle,Title,Type,Tags,Variant Price\nm,Mug,Cups,gift,8'],
    [[], 'Handle,Title,Type,Tags,Variant Price\nm,Mug,,cups,8'],
    [
      ['Sold individually?'],
      'ID,Type,Name,Published,Sold individually?,Regular price\n1,simple,Pin,1,1,2',
    ],
    [['Modifier Set - Milk'], 'Token,Item Name,Price,Modifier Set - Milk\nA,Latte,3,Y'],
    [
      ['Column C'],
      workbookOf({
        Items: [
          ['Name', 'Price'],
          ['Mug', 8, 'fragile'],
        ],
      }),
    ],
  ])('they are %j', async (unusedColumns, file) => {
    expect(await read(file)).toMatchObject({ problems: [], unusedColumns });
  });

  test('a second row that disagrees about the whole product is named', async () => {
    const { warnings } = await read('Name,Size,Category,Price\nTee,S,Tops,8\nTee,M,Sale,8');

    expect(warnings).toMatchObject([{ line: 3, column: 'Category' }]);
  });
});

test.each([
  [
    'orders',
    'Name,Email,Financial Status,Lineitem name,Lineitem price,Vendor\n#4711,a@b.example,paid,Mug,9,Hobb',
  ],
  [
    'orders',
    'order_id,order_date,status,billing_email,line_item_1\n5,16-03-2026,completed,a@b.example,Mug',
  ],
  ['orders', 'Bestellnummer;Bestelldatum;Kunde;Artikel;Preis\n5;1.2.2026;K;Tasse;9'],
  [
    'customers',
    'Customer ID,First Name,Last Name,Email,Total Spent,Tags\n7,A,B,a@b.example,25.00,',
  ],
  ['customers', 'Name,Email,Phone\nA B,a@b.example,555'],
])('a file of %s is refused as that (%#)', async (kind, file) => {
  expect(await read(file)).toMatchObject({
    products: 0,
    needsMapping: false,
    problems: [{ message: expect.stringContaining(`a file of ${kind}`) }],
  });
});

test("a supplier's list with an order number and an address is still a list of products", async () => {
  const file = 'Bestellnummer;Artikel;Preis;E-Mail\nX1;Tasse;9;a@b.example';

  expect(await read(file)).toMatchObject({ products: 1, problems: [] });
});

test('prices with three decimals are asked about once, and rounded as answered', async () => {
  const file = workbookOf({
    Items: [
      ['Name', 'Price'],
      ['Mug', 21.989],
      ['Cup', 1.005],
      ['Jug', 4.35],
    ],
  });
  const pricesBy = async (round) => (await read(file, { round })).rows.map(({ price }) => price);

  expect(await read(file)).toMatchObject({
    problems: [{ line: 2 }],
    questions: [{ choice: 'round', answer: null }],
  });
  expect(await pricesBy('nearest')).toEqual([2199, 101, 435]);
  expect(await pricesBy('down')).toEqual([2198, 100, 435]);
});

test('a row that is left out is neither imported nor a problem', async () => {
  const file = 'Name,Price\nMug,8\nCup,ask\nJug,9,too,long\nPot,7';

  expect(await read(file, { leftOut: [3, 4] })).toMatchObject({
    problems: [],
    rows: [{ name: 'Mug' }, { name: 'Pot' }],
    leftOut: [{ line: 3, text: 'Cup · ask' }, { line: 4 }],
  });
  expect((await read(file, { leftOut: [9] })).problems[0].message).toContain('line 9');
});

test.each([
  'Name,Size,Price\nCap,S,5\n,M,5\nTee,S,8\n,M,8\nSock,S,2\n,M,2',
  'Handle,Title,Option1 Value,Variant Price\nc,Cap,S,5\nc,,M,5\nt,Tee,S,8\nt,,M,8\ns,Sock,S,2\ns,,M,2',
])(
  'the row that names a product takes its variants along when it is left out (%#)',
  async (file) => {
    const { rows } = await read(file, { leftOut: [3, 4] });

    expect(rows.map(({ name, price }) => `${name} ${price}`)).toEqual([
      'Cap 500',
      'Sock 200',
      'Sock 200',
    ]);
  },
);
