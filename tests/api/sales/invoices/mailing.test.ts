import { expect, test } from 'vitest';
import { expectPrinted, readPdf } from '../../../support/in-store/read-pdf';
import { startMailShop } from '../../../support/network/mail/mail-shop';
import { pdfPath } from '../../../support/sales/invoice-files';
import { startInvoiceShop } from '../../../support/sales/invoice-shop';
import { refusal } from '../../../support/sales/paypal/paypal-shop';
import { bodyOf } from '../../../support/server/api-client';
import { orderOf } from '../../../support/server/test-shop';

async function startWithOrder(settings: object, language = 'en') {
  const shop = await startMailShop();
  const { admin, customer, addProduct, newMail } = shop;
  await bodyOf(admin.put('/api/settings', settings));
  const newOrder = orderOf([await addProduct({ price: 20 }), 1]);
  const placed = await bodyOf(
    customer.post('/api/orders', newOrder, { 'accept-language': language }),
  );
  await newMail();
  return { ...shop, path: `/api/orders/${placed.order._id}` };
}

test("an invoice and its credit note are mailed as PDFs, in the order's language", async () => {
  const { admin, path, newMail } = await startWithOrder({ bankDetails: 'Konto 12345' }, 'de');
  const invoice = await bodyOf(admin.post(`${path}/invoices`));

  const [mail, ...more] = await newMail();
  expect(more).toEqual([]);
  expect(mail.subject).toMatch(/^Rechnung 1 von /);
  expect(mail.text).toContain('Konto 12345');
  expect(mail.text).toContain(invoice.dueOn.split('-').reverse().join('.'));
  expect(mail.attachments).toMatchObject([
    { filename: 'Rechnung-1.pdf', mimeType: 'application/pdf' },
  ]);
  const download = await bodyOf(admin.get(pdfPath(invoice)));
  expect(download.equals(Buffer.from(mail.attachments[0].content))).toBe(true);

  await bodyOf(admin.post(`${path}/cancel`));
  const [note] = await newMail();
  expect(note.text).not.toContain('Konto 12345');
  const [page] = await readPdf(new Uint8Array(note.attachments[0].content));
  expectPrinted(page, 'Rechnungskorrektur 2', 'Korrektur zur Rechnung 1');
});

test('with automatic mail off, Send mails it once, and asks only for what is still owed', async () => {
  const shop = await startWithOrder({ mailsInvoices: false, bankDetails: 'Account 12345' });
  const { admin, customer, path, newMail } = shop;
  const invoice = await bodyOf(admin.post(`${path}/invoices`));
  expect(await newMail()).toEqual([]);

  await bodyOf(admin.post(`${path}/payments`, {}));
  const { message } = await bodyOf(admin.post(`/api/invoices/${invoice._id}/send`));
  expect(message).toBe(`Invoice 1 will be sent to ${customer.email}`);
  const mails = await newMail();
  expect(mails).toMatchObject([
    { recipients: [customer.email], attachments: [{ filename: 'Invoice-1.pdf' }] },
  ]);
  expect(mails[0].text).toContain('Nothing is left to pay');
  expect(mails[0].text).not.toContain('12345');
  const [entry] = await bodyOf(admin.get('/api/activity'));
  expect(entry.summary).toBe('Invoice 1 was mailed to the customer of order 1001');
});

test('a shop without e-mail is told so when it sends an invoice', async () => {
  const { admin, order, invoice } = await startInvoiceShop();
  const { _id } = await invoice(order);
  expect((await admin.post(`/api/invoices/${_id}/send`)).body).toMatchObject(
    refusal('mail_not_set_up', 'set up e-mail').body,
  );
});
