import { messageOf } from '@shared/message-of';
import { orderNumberIn } from '@shared/order-code';
import type { Product } from '@shared/schemas/products';
import { toast } from '@renderer/state/toast';
import { forgetCustomer, welcomeCustomer } from './forget-customer';
import { findScanned } from './kiosk-api';
import { addToOrder } from './kiosk-cart';
import { stageOf } from './patience';
import { currentVisit, placedOrder, scanQuestions } from './visit';

/** Whoever scans at the attract screen, or at somebody's pickup number, is the next customer. */
async function visitOfScanner(): Promise<string | undefined> {
  const visit = currentVisit.get();
  const isOver = visit && stageOf(visit, placedOrder.get() !== null) === 'readingNumber';
  if (isOver) forgetCustomer();
  await welcomeCustomer();
  return currentVisit.get()?.id;
}

function add(products: Product[]): void {
  const [product] = products;
  if (currentVisit.get()?.attempt)
    toast.error('This order is already sent. Please finish it first.');
  else if (!product)
    toast.error('We do not know this barcode. Try the search, or ask at the counter.');
  else if (products.length === 1) addToOrder(product);
  else scanQuestions.set([...scanQuestions.get(), products]);
}

export async function takeScan(code: string): Promise<void> {
  // A customer may try their own ticket on the scanner, and must not lose their number for it.
  if (orderNumberIn(code) !== null) {
    toast.error('That is a ticket. Please show it at the counter.');
    return;
  }
  const visitId = await visitOfScanner();
  // A slow answer must not land in the next customer's order.
  const isSameVisit = (): boolean => currentVisit.get()?.id === visitId;
  try {
    const products = await findScanned(code);
    if (isSameVisit()) add(products);
  } catch (error) {
    if (isSameVisit()) toast.error(messageOf(error));
  }
}
