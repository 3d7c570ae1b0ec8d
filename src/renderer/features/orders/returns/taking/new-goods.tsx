import { Button } from 'antd';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ProductPage } from '@shared/api/catalogue/products';
import { LIMITS } from '@shared/api/rules/limits';
import type { OrderItem } from '@shared/api/sales/orders';
import type { ReturnQuote } from '@shared/api/sales/returns';
import { choiceOf } from '@shared/catalogue/product-options';
import { wordLine } from '@shared/catalogue/word-line';
import { groupBy } from '@shared/lists/group-by';
import { formatMoney } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { ProductPicker } from '@renderer/entities/product/picking/product-picker';
import { lookUpProducts } from '@renderer/entities/product/products-api';
import { QuantityStepper } from '@renderer/entities/scanning/quantity-stepper';
import { http } from '@renderer/lib/http/http';
import styles from '../returns.module.css';
import { chosenIn, withGood, withMore, withScan, type NewGood } from './draft';
import type { DraftProps } from './returned-lines';

/** What the customer gets in exchange: another variant in one click, or any product. */
export function NewGoods(props: DraftProps & { quote?: ReturnQuote }): ReactNode {
  const { order, draft, onChange, quote } = props;
  const returned = order.orderItems.filter(
    (item) =>
      item.options.length > 0 && chosenIn(draft).some(({ lineId }) => lineId === item.lineId),
  );
  return (
    <>
      {[...groupBy(returned, ({ slug }) => slug).values()].map(([item]) => (
        <Variants
          key={item.slug}
          item={item}
          onPick={(product) => onChange(withMore(draft, product, 1))}
        />
      ))}
      <ProductPicker
        label={t('Scan an item, or search for a product')}
        onPick={(product, quantity, isScanned) =>
          onChange(isScanned ? withScan(draft, order, product) : withMore(draft, product, quantity))
        }
      />
      {draft.goods.length > 0 && (
        <ul className={styles.lines}>
          {draft.goods.map(({ product, quantity }) => {
            const name = wordLine(product).label;
            const priced = quote?.exchange.filter(({ _id }) => _id === product._id) ?? [];
            return (
              <li key={product._id}>
                <div className={styles.row}>
                  <div>
                    <bdi>{name}</bdi>
                    {priced.map(({ keepsPrice, totalPrice, quantity: count }, position) => {
                      const amount = formatMoney(totalPrice, order.currency);
                      return (
                        <p key={position} className="muted small">
                          {keepsPrice
                            ? t('{count, number} at the price that was paid: {amount}', {
                                count,
                                amount,
                              })
                            : t("{count, number} at today's price: {amount}", { count, amount })}
                        </p>
                      );
                    })}
                  </div>
                  <QuantityStepper
                    {...{ name, min: 1, max: LIMITS.quantity, isDisabled: false }}
                    value={quantity}
                    onChange={(units) => onChange(withGood(draft, product, units))}
                    onRemove={() => onChange(withGood(draft, product, 0))}
                  />
                </div>
              </li>
            );
          })}
        </ul>
      )}
    </>
  );
}

/** By the product's id, since its family may have been renamed. A deleted one is known by its address. */
async function fetchFamily({ _id, slug }: OrderItem): Promise<ProductPage> {
  const [product] = await lookUpProducts([_id]);
  const path = `/api/products/slug/${encodeURIComponent(product?.slug ?? slug)}`;
  return (await http.get<ProductPage>(path)).data;
}

function Variants(props: {
  item: OrderItem;
  onPick: (product: NewGood['product']) => void;
}): ReactNode {
  const { item, onPick } = props;
  const { data: family } = useQuery({
    queryKey: ['products', 'family of', item._id],
    queryFn: () => fetchFamily(item),
  });
  if (!family) return null;
  return (
    <div className={`cluster ${styles.variants}`} role="group" aria-label={family.name}>
      <p className="muted">
        <bdi>{family.name}</bdi>
      </p>
      {family.variants.map(({ _id, options, isCounted, countInStock, allowsBackorder }) => (
        <Button
          key={_id}
          disabled={countInStock === 0 && !allowsBackorder && _id !== item._id}
          onClick={() => onPick({ _id, options, name: family.name })}
        >
          <bdi>{choiceOf(options)}</bdi>{' '}
          {isCounted && (
            <span className="muted small">
              {t('{count, number} available', { count: countInStock })}
            </span>
          )}
        </Button>
      ))}
    </div>
  );
}
