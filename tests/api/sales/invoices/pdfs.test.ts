import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIMITS } from '@shared/api/rules/limits';
import { expectPrinted, readPdf } from '../../../support/in-store/read-pdf';
import { GERMAN_SELLER, pagesOf, pdfPath } from '../../../support/sales/invoice-files';
import { startInvoiceShop } from '../../../support/sales/invoice-shop';
import { apiClient, bodyOf } from '../../../support/server/api-client';
import { ODD_TEXTS } from '../../../support/server/fuzz/values';
import { orderOf } from '../../../support/server/test-shop';

const billingAddress = {
  fullName: 'Jörg Weiß',
  company: 'Weiß & <b>Söhne</b>',
  address: 'Hauptstraße 5',
  postalCode: '10115',
  city: 'Berlin',
  country: 'DE',
};

const inGerman = (day: string) => day.split('-').reverse().join('.');

async function orderNamed({ addProduct, customer }, names: string[]) {
  const lines = [];
  for (const name of names) lines.push([await addProduct({ name }), 1]);
  return (await bodyOf(customer.post('/api/orders', orderOf(...lines)))).order;
}

test('a German invoice says all that the law asks, and its code fills in the transfer', async () => {
  const shop = await startInvoiceShop(GERMAN_SELLER);
  const { admin, customer, addProduct } = shop;
  const bike = await addProduct({ name: 'Trekkingrad', price: 1190, sku: 'TR-55' });
  const map = await addProduct({ name: 'Radkarte', price: 10.7, taxRate: 7 });
  const { order } = await bodyOf(
    customer.post('/api/orders', orderOf([bike, 1], [map, 2]), { 'accept-language': 'de' }),
  );
  await bodyOf(admin.post(`/api/orders/${order._id}/payments`, { amount: 200 }));
  await shop.bulk('ship', [order]);
  const invoice = await shop.invoice(order, { billingAddress, taxNumber: 'DE987654321' });

  const { headers, body } = await customer.get(pdfPath(invoice));
  expect(headers.get('content-type')).toBe('application/pdf');
  expect(headers.get('content-disposition')).toBe('attachment; filename="Rechnung-RE-1.pdf"');
  const [page, ...more] = await readPdf(body);
  expect([page.size, more]).toEqual([[210, 297], []]);
  const day = inGerman(invoice.issuedOn);
  expectPrinted(
    page,
    'Rad & Tat GmbH Venloer Straße 210 50823 Köln',
    'Weiß & <b>Söhne</b>',
    'Hauptstraße 5 10115 Berlin',
    `Rechnungsnummer RE/1 Rechnungsdatum ${day} Leistungsdatum ${day}`,
    'DE123456789',
    'DE987654321',
    'Trekkingrad Art.-Nr. TR-55 1 1.190,00 € 19 % 1.190,00 €',
    'Radkarte 2 10,70 € 7 % 21,40 €',
    'Summe netto 1.020,00 €',
    '19 % MwSt. auf 1.000,00 € 190,00 €',
    '7 % MwSt. auf 20,00 € 1,40 €',
    'Gesamtbetrag 1.211,40 € Bereits bezahlt -200,00 €',
    `Bitte zahlen Sie 1.011,40 € bis zum ${inGerman(invoice.dueOn)}.`,
    'IBAN DE02 1203 0000 0000 2020 51',
    'Amtsgericht Köln HRB 12345',
    'Seite 1 von 1',
  );
  const transfer = ['BYLADEM1001', 'Rad & Tat GmbH', 'DE02120300000000202051', 'EUR1011.40'];
  const reference = `Rechnung RE/1, Bestellung ${order.number}`;
  expect(await page.scan('QRCode')).toEqual([
    ['BCD', '002', '1', 'SCT', ...transfer, '', '', reference].join('\n'),
  ]);
});

test('an invoice with no tax does not say that its prices include any', async () => {
  const shop = await startInvoiceShop(GERMAN_SELLER);
  const course = await shop.addProduct({ name: 'Course', price: 80, taxRate: 0 });
  const { order } = await bodyOf(shop.customer.post('/api/orders', orderOf([course, 1])));

  const [page] = await pagesOf(shop.admin, await shop.invoice(order));
  expect(page.text).toContain('EUR');
  expect(page.text).not.toMatch(/include|inkl/);
});

test('a credit note names the invoice that it corrects, and asks for no money', async () => {
  const shop = await startInvoiceShop({ bankDetails: 'Account 777' });
  const { order, admin } = shop;
  await shop.payInCash(order);
  await shop.invoice(order);
  await bodyOf(shop.refund(order));

  const [invoice, note] = await shop.documentsOf(order);
  const [[paid], [credit]] = [await pagesOf(admin, invoice), await pagesOf(admin, note)];
  expect(paid.size).toEqual([216, 279]);
  expectPrinted(paid, 'Invoice 1', 'Total $50.00', 'This invoice is paid.');
  expectPrinted(
    credit,
    'Credit note 2',
    `This corrects invoice 1 of ${invoice.issuedOn}.`,
    'Total -$50.00',
  );
  expect(paid.text + credit.text).not.toContain('777');
});

const NAMES = [
  'Łukasz Żółć, Işık Çağrı, Nguyễn Thị Hường',
  'Γιώργος Παπαδόπουλος',
  'Жанна Ґудзь, Қазақ',
  '龙井绿茶 臺灣',
  '髙﨑さんのカップ',
  '김기준 유기농 녹차',
  'محمد عبد',
  'דוד כהן',
  'ชาเขียวญี่ปุ่น',
  'मसाला चाय',
  'Արամ ნინო አማርኛ',
  'কলম மரம் కలము ಮರ മരം કલમ ਕਲਮ මල ចាន ລາວ ကလ',
];

test('names print in any script, and the same bytes come whatever has happened since', async () => {
  const shop = await startInvoiceShop();
  const plain = await shop.invoice(shop.order);
  const before = await bodyOf(shop.admin.get(pdfPath(plain)));

  const invoice = await shop.invoice(await orderNamed(shop, [...NAMES, 'Tea 🍵 of the ᏣᎳᎩ']));
  const bytes = await bodyOf(shop.admin.get(pdfPath(invoice)));
  const text = (await readPdf(bytes)).map((page) => page.text).join('');
  for (const word of NAMES.flatMap((name) => name.normalize('NFKC').split(' ')))
    expect(text).toContain(word);
  expect(text).toContain('TeaoftheTsaLaGi');
  expect(bytes.length).toBeLessThan(250_000);

  await shop.change({ name: 'Another', language: 'de', country: 'DE', invoiceFooter: 'New' });
  await shop.payInCash(shop.order);
  shop.skipMinutes(24 * 60);
  expect(before.equals(await bodyOf(shop.admin.get(pdfPath(plain))))).toBe(true);
});

test('a long invoice repeats its headings and numbers its pages, and no odd text breaks it', async () => {
  const odd = ODD_TEXTS.filter((text) => text.length < 20 && !/[\0\ud800]/u.test(text)).join('');
  const shop = await startInvoiceShop({ invoiceFooter: `Thanks\n${odd}\ue000\uffff\u{e0001}` });
  const names = Array.from({ length: 45 }, (_, index) => `Part ${index + 1} of the bike`);
  const long = 'W'.repeat(255);
  const invoice = await shop.invoice(await orderNamed(shop, [...names, long]));

  const pages = await pagesOf(shop.admin, invoice);
  expect(pages.length).toBeGreaterThan(2);
  for (const [index, page] of pages.entries()) {
    if (/ofthebike|WWW/.test(page.text)) expectPrinted(page, 'Description Quantity Unit price');
    expectPrinted(page, 'Thanks', `Invoice 1 Page ${index + 1} of ${pages.length}`);
  }
  expectPrinted(
    { ...pages[0], text: pages.map(({ text }) => text).join('') },
    ...names,
    long,
    'Total',
  );
});

test("an order's lasting link gets its invoice, but a pay link or another order's link does not", async () => {
  const shop = await startInvoiceShop();
  const { admin, order, server } = shop;
  const invoice = await shop.invoice(order);
  const other = await shop.addOrder(shop.product);
  async function statusWith(kind: string, { _id }) {
    const { token } = await bodyOf(admin.post(`/api/orders/${_id}/${kind}`));
    return (await apiClient(server.url, token).get(pdfPath(invoice))).status;
  }

  expect(await statusWith('link', order)).toBe(200);
  expect(await statusWith('link', other)).toBe(404);
  expect(await statusWith('pay-link', order)).toBe(401);
  const stranger = await shop.addAccount();
  expect((await stranger.get(pdfPath(invoice))).body).toEqual(
    (await stranger.get(pdfPath(other))).body,
  );
});

test('many invoices come as one ZIP file of the same PDFs, up to a limit', async () => {
  const shop = await startInvoiceShop();
  const invoices = [
    await shop.invoice(shop.order),
    await shop.invoice(await shop.addOrder(shop.product)),
  ];
  const ids = invoices.map(({ _id }) => _id);
  const zip = (chosen: string[]) => shop.admin.post('/api/invoices/pdfs', { ids: chosen });

  const files = unzipSync(await bodyOf(zip([ids[1], ...ids])));
  expect(Object.keys(files)).toEqual(['Invoice-1.pdf', 'Invoice-2.pdf']);
  const single = await bodyOf(shop.admin.get(pdfPath(invoices[1])));
  expect(single.equals(files['Invoice-2.pdf'])).toBe(true);
  expect((await zip([...ids, shop.order._id])).status).toBe(404);
  expect((await zip(Array(LIMITS.invoiceFiles + 1).fill(ids[0]))).status).toBe(400);
});

test('an invoice for what is paid on collection asks for no transfer', async () => {
  const shop = await startInvoiceShop(GERMAN_SELLER);
  const { admin, product } = shop;
  const customer = await bodyOf(admin.post('/api/customers', { name: 'Eva' }));
  const lines = [{ _id: product._id, quantity: 1 }];
  const phoned = { customerId: customer._id, lines, paymentMethod: 'Counter', language: 'en' };
  const { order } = await bodyOf(admin.post('/api/desk-orders', phoned));

  const [page] = await readPdf(await bodyOf(admin.get(pdfPath(await shop.invoice(order)))));
  expectPrinted(page, 'when you collect it.');
  expect(page.text).not.toContain('IBAN');
});
