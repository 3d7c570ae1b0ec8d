import { LIMITS } from '@shared/api/rules/limits';
import { FREE_PRICE_ID } from '@shared/api/sales/order-terms';
import type { CustomLine, EditedLine, OrderEdit } from '@shared/api/selling/edits';
import { sumOver } from '@shared/lists/sums';
import { toMinor } from '@shared/money/money';
import { toRate } from '@shared/money/pricing';
import { msg } from '@shared/words/phrase';
import { labelOfRow } from '@server/catalogue/products/product-label';
import { toFlag } from '@server/platform/db/tables';
import { Refusal } from '@server/platform/errors/refusal';
import { someOf, type Portion } from '@server/sales/books/portions';
import {
  addedLine,
  isLikeForLike,
  priceUnder,
  productOnSale,
  type UnitPrice,
} from '@server/sales/changes/added-line';
import { rateUnder } from '@server/sales/delivery/destination';
import { isItem } from '@server/sales/orders/is-goods';
import { noSuchLine } from '@server/sales/orders/moves';
import { termsOf } from '@server/sales/orders/order-delivery';
import { ensureFewLines } from '@server/sales/orders/order-limits';
import type { LineKind, OrderLineRow } from '@server/sales/orders/tables';
import { NO_PRODUCT } from '@server/selling/checkout/line-rows';
import { ensureFitsCurrency } from '@server/store/settings/currency';
import { heldOf, unitsGained, unitsKept, type DraftLine, type Editable } from './draft';
type Goods = Pick<OrderEdit, 'lines' | 'customLines'>;

/** The order's goods as they are asked for, under its present tax. Untouched lines are among them. */
export function editGoods(editable: Editable, { lines, customLines }: Goods): DraftLine[] {
  const draft: DraftLine[] = editable.lines
    .filter(isItem)
    .map((was) => ({ was, line: { ...was } }));
  const named = lines.flatMap(({ lineId }) => lineId ?? []);
  if (new Set(named).size < named.length)
    throw new Refusal('invalid_input', msg('An edit can name each line only once'));

  const additions = [
    ...lines.flatMap((wanted) => changeLine(editable, draft, wanted)),
    ...customLines.map((custom) => customAddition(editable, custom)),
  ];
  for (const addition of additions) add(editable, draft, addition);
  ensureGoodsRemain(editable, draft);
  if (draft.some(({ was }) => !was))
    ensureFewLines(
      draft.map(({ line }) => line),
      LIMITS.orderLines,
    );
  return draft;
}

interface Addition {
  kind: LineKind;
  product: Parameters<typeof addedLine>[1];
  quantity: number;
  price: UnitPrice;
  /** See DraftLine. */
  paid?: Portion;
}

/** Changes a line of the draft, and gives what has to go on another. */
function changeLine(editable: Editable, draft: DraftLine[], wanted: EditedLine): Addition[] {
  const { lineId, _id: productId = '', quantity } = wanted;
  if (lineId === undefined) return [productAddition(editable, productId, quantity)];

  const line = draft.find(({ was }) => was?.id === lineId)?.line;
  if (!line) throw noSuchLine(editable.order, lineId);
  const toShip = editable.goods.find(({ line_id }) => line_id === lineId)?.toShip ?? 0;
  const least = line.quantity - toShip;
  if (quantity < least) throw cannotGo(line, toShip);

  if (productId && productId !== line.product_id) {
    if (toShip === 0) throw cannotGo(line, toShip);
    line.quantity = least;
    return quantity > least ? asVariant(editable, line, productId, quantity - least, toShip) : [];
  }
  const gained = quantity - line.quantity;
  if (gained > 0 && line.kind === 'product') productOnSale(editable.products, line.product_id);
  if (gained <= 0 || canGrow(editable, line)) {
    line.quantity = quantity;
    return [];
  }
  if (line.is_replacement) return [productAddition(editable, line.product_id, gained)];
  const product = { ...line, id: line.product_id };
  return [{ kind: line.kind, product, quantity: gained, price: line }];
}

function cannotGo(line: OrderLineRow, toShip: number): Refusal {
  const name = labelOfRow(line);
  return new Refusal(
    'move_not_allowed',
    toShip > 0
      ? msg(
          'Only {count, number} × {name} can be removed. The others have left or were taken back.',
          {
            count: toShip,
            name,
          },
        )
      : msg('{name} has left or was taken back, so it cannot be removed', { name }),
  );
}

/** Where units that left were refunded, more on the same line would count as sent already. */
function canGrow(editable: Editable, { id, is_replacement }: OrderLineRow): boolean {
  const goods = editable.goods.find(({ line_id }) => line_id === id);
  return !is_replacement && (!goods || goods.shipped <= goods.kept);
}

function productAddition(editable: Editable, productId: string, quantity: number): Addition {
  const product = productOnSale(editable.products, productId);
  const price = priceUnder(editable.order, editable.settings, product);
  return { kind: 'product', product, quantity, price };
}

/** What takes the place of a line's unsent units. At the same list price, it costs what they did. */
function asVariant(
  editable: Editable,
  line: OrderLineRow,
  variantId: string,
  quantity: number,
  unsent: number,
): Addition[] {
  const variant = productOnSale(editable.products, variantId);
  const sold = editable.products.get(line.product_id);
  if (sold?.family_id !== variant.family_id) {
    throw new Refusal(
      'invalid_input',
      msg('{variant} is no variant of {name}', {
        variant: labelOfRow(variant),
        name: labelOfRow(line),
      }),
    );
  }
  const addition = productAddition(editable, variantId, quantity);
  if (!isLikeForLike(editable.order, editable, line, variant)) return [addition];
  const [held] = heldOf(editable, line);
  if (!line.is_replacement || !held) return [{ ...addition, price: line }];

  const paid = someOf(held, Math.min(quantity, unsent), editable.order);
  return [
    { ...addition, quantity: paid.quantity, price: line, paid },
    ...(quantity > unsent ? [{ ...addition, quantity: quantity - unsent }] : []),
  ];
}

function customAddition({ order, settings }: Editable, custom: CustomLine): Addition {
  ensureFitsCurrency(msg('The price'), custom.price, order.currency);
  const homeRate = toRate(custom.taxRate ?? settings.taxRate);
  return {
    kind: 'custom',
    product: { id: FREE_PRICE_ID, name: custom.name, ...NO_PRODUCT },
    quantity: custom.quantity,
    price: {
      unit_price: toMinor(custom.price, order.currency),
      tax_rate: rateUnder(termsOf(order).tax ?? null, homeRate),
    },
  };
}

/** The same goods at the same price share a line. */
function add(editable: Editable, draft: DraftLine[], addition: Addition): void {
  const { kind, product, quantity, price, paid } = addition;
  const lines = draft.map(({ line }) => line);
  const alike = lines.find(
    (line) =>
      line.product_id === product.id &&
      line.name === product.name &&
      line.unit_price === price.unit_price &&
      line.tax_rate === price.tax_rate &&
      line.quantity + quantity <= LIMITS.quantity &&
      canGrow(editable, line),
  );
  if (alike && !paid) {
    alike.quantity += quantity;
    return;
  }
  const books = { order: editable.order, lines: [...editable.lines, ...lines] };
  const line = {
    ...addedLine(books, product, quantity, price),
    kind,
    is_replacement: toFlag(!!paid),
  };
  draft.push({ was: null, line, paid });
}

function ensureGoodsRemain(editable: Editable, draft: DraftLine[]): void {
  if (!draft.some(unitsGained)) return;
  const { number } = editable.order;
  const keptOf = unitsKept(editable);
  if (sumOver(draft, (one) => keptOf(one.line) + unitsGained(one)) === 0) {
    throw new Refusal(
      'move_not_allowed',
      msg('That would leave order {number} with no items. Cancel it instead.', { number }),
    );
  }
}
