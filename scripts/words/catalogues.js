import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const FOLDER = 'src/shared/words/catalogues';

/** Code that no shopper sees run. */
const FOR_STAFF = [
  'src/main/',
  'src/renderer/app/back-office/',
  'src/renderer/app/devices/',
  'src/renderer/app/order/staff-order-details.tsx',
  'src/renderer/entities/customer/',
  'src/renderer/entities/delivery/uncollected-orders.tsx',
  'src/renderer/entities/delivery/word-zone.ts',
  'src/renderer/entities/invoice/pdf/send-invoice-button.tsx',
  'src/renderer/entities/invoice/pdf/use-save-invoices.ts',
  'src/renderer/entities/order/live/',
  'src/renderer/entities/order/money-back/',
  'src/renderer/entities/paper/',
  'src/renderer/entities/product/editing/',
  'src/renderer/entities/product/picking/',
  'src/renderer/entities/saved-view/',
  'src/renderer/entities/scanning/',
  'src/renderer/entities/shop/samples-notice.tsx',
  'src/renderer/entities/stock/',
  'src/renderer/entities/store-fields/',
  'src/renderer/features/account/recovery/recovery-panel.tsx',
  'src/renderer/features/admin/',
  'src/renderer/features/customers/',
  'src/renderer/features/devices/',
  'src/renderer/features/in-store/',
  'src/renderer/features/orders/desk/',
  'src/renderer/features/orders/details/correct-address.tsx',
  'src/renderer/features/orders/details/editing/',
  'src/renderer/features/orders/details/link-actions.tsx',
  'src/renderer/features/orders/details/order-timeline.tsx',
  'src/renderer/features/orders/details/payment-dialog.tsx',
  'src/renderer/features/orders/details/staff-actions.tsx',
  'src/renderer/features/orders/invoices/',
  'src/renderer/features/orders/label-files/',
  'src/renderer/features/orders/new-order/',
  'src/renderer/features/orders/paypal-cases/',
  'src/renderer/features/orders/refunds/dialogs/',
  'src/renderer/features/orders/refunds/refund-actions.tsx',
  'src/renderer/features/orders/refunds/use-void-choices.ts',
  'src/renderer/features/orders/returns/answering/',
  'src/renderer/features/orders/returns/taking/',
  'src/renderer/features/orders/runs/',
  'src/renderer/features/orders/ship-by-scan/',
  'src/renderer/features/orders/shipments/',
  'src/renderer/features/orders/tracking/',
  'src/renderer/features/products/',
  'src/renderer/features/shop/reviews/review-list-screen.tsx',
  'src/renderer/ui/controls/sortable.tsx',
  'src/renderer/ui/dialogs/skipped-list.tsx',
  'src/renderer/ui/list/bulk/',
  'src/renderer/ui/list/columns/',
  'src/shared/api/',
  'src/shared/delivery/',
  'src/shared/desktop/',
  'src/shared/orders/word-stop.ts',
];

/** A message goes into the first part that one of its files belongs to. */
const PARTS = {
  shop: (file) => !isServers(file) && !FOR_STAFF.some((folder) => file.startsWith(folder)),
  'back-office': (file) => !isServers(file),
  server: () => true,
};

const isServers = (file) => /^src\/(server|cli)\//.test(file);
const pathOf = (language, part) => `${FOLDER}/${language}/${part}.json`;
const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '{}');

export const translatedLanguages = () => readdirSync(FOLDER);

export function readTranslations(language) {
  const parts = Object.keys(PARTS).map((part) => JSON.parse(read(pathOf(language, part))));
  return new Map(parts.flatMap(Object.entries).filter(([, translation]) => translation));
}

/** The files of a language as they should be: every message of the code once, in order. */
export function catalogueFiles(language, messages, translations) {
  const partOf = (text) => Object.keys(PARTS).find((part) => messages.get(text).some(PARTS[part]));
  return Object.keys(PARTS).map((part) => {
    const texts = [...messages.keys()].filter((text) => partOf(text) === part).sort();
    const entries = texts.map((text) => [text, translations.get(text) ?? '']);
    const json = `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
    const path = pathOf(language, part);
    return { path, isAsStored: json === read(path), write: () => writeFileSync(path, json) };
  });
}
