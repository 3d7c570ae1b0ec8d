import { describe, expect, test } from 'vitest';
import { read } from '../../../support/catalogue/sheets/read-file';

const column = ({ rows }, name: string) => rows.map((row) => row[name]);
const messages = ({ warnings }) => warnings.map(({ message }) => message);

describe('a weight', () => {
  test.each([
    ['Weight (kg)', '1.25', 1250],
    ['Gewicht in kg', '1,25', 1250],
    ['Gewicht [kg]', '1,250', 1250],
    ['Versandgewicht (g)', '1.250', 1250],
    ['weight_lbs', '.5', 227],
    ['shippingWeightOz', '8', 227],
    ['Grams', '80', 80],
    ['Вес (кг)', '2', 2000],
    ['Weight', '250g', 250],
    ['Weight', '0,4 KG', 400],
    ['Weight', '1 lb 4 oz', 567],
    ['Weight (kg)', '250 g', 250],
    ['Weight (kg)', '0.0001', 1],
  ])('under %s, %s is %i grams', async (header, cell, grams) => {
    const list = await read(`Name;Price;${header}\nBell;5;${cell}`);
    expect([column(list, 'weight'), list.warnings, list.problems]).toEqual([[grams], [], []]);
  });

  test('takes its unit from the next column', async () => {
    const list = await read('Name,Price,Weight,Weight unit\nBell,5,80,g\nBike,900,9.5,kg');
    expect(column(list, 'weight')).toEqual([80, 9500]);
  });

  test('without a unit is left out and asked about, and stops nothing', async () => {
    const file = 'Name,Price,Weight\nBell,5,0.08\nBike,900,9.5\nLamp,20,150 g';
    const unasked = await read(file);
    expect(column(unasked, 'weight')).toEqual([undefined, undefined, 150]);
    expect(unasked.warnings).toMatchObject([{ line: 2, column: 'Weight' }]);
    expect(unasked.questions).toMatchObject([{ choice: 'weightUnit', answer: 'none' }]);
    expect(unasked.problems).toEqual([]);

    const answered = await read(file, { weightUnit: 'kg' });
    expect([column(answered, 'weight'), answered.warnings]).toEqual([[80, 9500, 150], []]);
  });

  test.each(['heavy', '2-3', '-1', '2 stone', '1 kg 5', '10001'])(
    'of %s is named and left out',
    async (cell) => {
      const list = await read(`Name,Price,Weight (kg)\nBell,5,${cell}`);
      expect(column(list, 'weight')).toEqual([undefined]);
      expect(messages(list)).toEqual([expect.stringContaining(`"${cell}" is not a weight`)]);
    },
  );

  test('is not taken from a column that only sounds like one', async () => {
    const list = await read('Name,Price,Max rider weight (kg),Net weight (g)\nBike,900,120,8000');
    expect(column(list, 'weight')).toEqual([undefined]);
  });
});

describe('an export of', () => {
  test.each([
    'Handle,Title,Variant Price,Variant Grams,Variant Weight Unit,Variant Inventory Policy',
    'URL handle,Title,Price,Weight value (grams),Weight unit for display,Continue selling when out of stock',
  ])('Shopify is in grams, whatever unit it shows: %s', async (header) => {
    const file = await read(
      `${header}\nbell,Bell,5.00,226.796,lb,CONTINUE\nlamp,Lamp,9.00,0.0,kg,deny`,
    );
    expect(column(file, 'weight')).toEqual([227, undefined]);
    expect(column(file, 'allows_backorder')).toEqual([1, 0]);
    expect([file.layout.format, file.warnings]).toEqual(['shopify', []]);
  });

  test('WooCommerce gives a variation the weight of its parent, and the flag of whoever counts it', async () => {
    const file = await read(
      [
        'ID,Typ,Name,Vorrätig?,Bestand,Lieferrückstande erlaubt?,Gewicht (kg),Regulärer Preis,Übergeordnetes Produkt',
        '1,variable,Trikot,1,4,notify,"0,2",,',
        '2,variation,Trikot S,1,parent,0,,"49,00",id:1',
        '3,variation,Trikot L,1,3,0,"0,25","49,00",id:1',
        '4,simple,Kette,backorder,,0,,"19,00",',
        '5,simple,Sattel,0,,1,,"39,00",',
      ].join('\n'),
    );
    expect(file.rows).toMatchObject([
      { weight: 200, allows_backorder: 1, stock: 4 },
      { weight: 250, allows_backorder: 0, stock: 3 },
      { allows_backorder: 1, stock: 0, isCounted: true },
      { allows_backorder: 0, stock: 0, isCounted: true },
    ]);
  });

  test('Square names the unit in its header', async () => {
    const file = await read('Token,Item Name,Price,Weight (lb)\nA1,Beans,12.00,0.75');
    expect([file.layout.format, column(file, 'weight')]).toEqual(['square', [340]]);
  });
});

test('stock below zero is owed to orders of the old shop, and says so', async () => {
  const list = await read('Name,Price,Stock,Allow backorders\nBell,5,-3,yes');
  expect(list.rows).toMatchObject([{ stock: 0, allows_backorder: 1 }]);
  expect(messages(list)).toEqual([expect.stringContaining('The old shop owes 3 of these')]);
});

test('a column of how many are on backorder allows none', async () => {
  const list = await read('Name,Price,Backorders\nBell,5,1\nLamp,9,12');
  expect([column(list, 'allows_backorder'), list.problems]).toEqual([[undefined, undefined], []]);
});

test('an expected date that could be two days is named and left out', async () => {
  const list = await read('Name,Price,Expected on\nBell,5,3/4/2027\nLamp,9,25.3.2027');
  expect(list.rows.map((row) => row.expected_on)).toEqual([undefined, '2027-03-25']);
  expect(messages(list)).toEqual([expect.stringContaining('does not tell the day')]);
});
