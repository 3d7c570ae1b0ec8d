import * as z from 'zod/mini';
import type { Product } from '@shared/api/catalogue/products';
import type {
  DeskLineFields,
  DeskOrderFields,
  DeskPricingRequest,
} from '@shared/api/desk-orders/desk-orders';
import type { SavedQuote } from '@shared/api/desk-orders/quotes';
import type { Customer } from '@shared/api/people/customers';
import { LIMITS } from '@shared/api/rules/limits';
import { usualAddressOf } from '@shared/orders/usual-address';
import { useUser } from '@renderer/lib/identity/session';
import { randomId } from '@renderer/lib/state/random-id';
import { useStore, type Store } from '@renderer/lib/state/store';
import { keptWhole } from '@renderer/lib/state/stored-shapes';
import { createUserStores } from '@renderer/lib/state/user-stores';

export interface DraftLine {
  key: string;
  /** So that it shows before it is priced, and after its product has gone. */
  shown: Pick<Product, 'name' | 'options' | 'sku'>;
  fields: DeskLineFields;
}

/** An order as far as it is typed. */
export interface Draft extends Omit<DeskOrderFields, 'customerId' | 'lines'> {
  customerId?: string;
  lines: DraftLine[];
  /** The quote that it began as. */
  quote?: { _id: string; revision: number };
  /** The Idempotency-Key that it was sent under, until the answer is known. */
  attempt?: string;
}

export const EMPTY_DRAFT: Draft = { lines: [] };

const storedLine = z.object({
  key: z.string(),
  shown: z.object({
    name: z.string(),
    sku: z.string(),
    options: z.array(z.object({ name: z.string(), value: z.string() })),
  }),
  fields: z.object({ quantity: z.number() }),
});

/** By the id of their quote. A new order has the empty one. */
const draftsOf = createUserStores<Record<string, Draft>>(
  'deskDrafts',
  z.record(z.string(), keptWhole<Draft>(z.object({ lines: z.array(storedLine) }))),
  {},
);

export interface DraftHandle {
  draft: Draft;
  /** True once something was typed. */
  isChanged: boolean;
  /** What stands there now, which may be newer than what was last drawn. */
  latest: () => Draft;
  change: (changes: Partial<Draft>) => void;
  discard: () => void;
}

/** It is kept on this device for its user, so it survives leaving the screen. */
export function useOrderDraft(start: Draft): DraftHandle {
  const store: Store<Record<string, Draft>> = draftsOf(useUser()?._id);
  const name = start.quote?._id ?? '';
  const typed = useStore(store)[name];
  const latest = (): Draft => store.get()[name] ?? start;
  return {
    draft: typed ?? start,
    isChanged: typed !== undefined,
    latest,
    change: (changes) => store.set({ ...store.get(), [name]: { ...latest(), ...changes } }),
    discard: () =>
      store.set(Object.fromEntries(Object.entries(store.get()).filter(([key]) => key !== name))),
  };
}

/** Nothing that was chosen for another customer stays. */
export const forCustomer = (customer: Customer | null): Partial<Draft> => ({
  customerId: customer?._id,
  shippingAddress: customer ? usualAddressOf(customer) : undefined,
  billingAddress: undefined,
  language: undefined,
  ...NO_DELIVERY,
});

/** The server then suggests one. */
export const NO_DELIVERY: Partial<Draft> = {
  deliveryMethodId: undefined,
  handOver: undefined,
  slotStart: undefined,
  shippingPrice: undefined,
};

/** More of a product go on its line, unless that has a price of its own. */
export function withProduct(lines: DraftLine[], product: Product, quantity: number): DraftLine[] {
  const { _id, name, options, sku } = product;
  const same = lines.find(({ fields }) => fields._id === _id && fields.price === undefined);
  if (!same)
    return [
      ...lines,
      { key: randomId(), shown: { name, options, sku }, fields: { _id, quantity } },
    ];
  return withLine(lines, same, {
    quantity: Math.min(same.fields.quantity + quantity, LIMITS.quantity),
  });
}

export const withLine = (
  lines: DraftLine[],
  { key }: DraftLine,
  changes: Partial<DeskLineFields>,
): DraftLine[] =>
  lines.map((line) =>
    line.key === key ? { ...line, fields: { ...line.fields, ...changes } } : line,
  );

export const draftOfQuote = ({ _id, revision, customer, fields, prices }: SavedQuote): Draft => ({
  ...fields,
  quote: { _id, revision },
  customerId: customer._id,
  lines: fields.lines.map((line, index) => {
    const { name = '', options = [], sku = '' } = prices.lines[index] ?? {};
    return { key: String(index), shown: { name, options, sku }, fields: line };
  }),
});

export const fieldsOf = ({
  quote,
  attempt,
  lines,
  discountCode,
  ...fields
}: Draft): DeskPricingRequest => ({
  ...fields,
  lines: lines.map((line) => line.fields),
  discountCode: discountCode?.trim() || undefined,
});
