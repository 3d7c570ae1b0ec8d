import { DeleteOutlined, MinusOutlined, PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { mostToOrder } from '@shared/catalogue/backorders';
import { t } from '@shared/words/say';
import { ItemLine } from '@renderer/entities/product/item-line';
import { Money } from '@renderer/entities/shop/money';
import { rich } from '@renderer/lib/language/rich';
import { ignoreSecondTap } from '@renderer/ui/controls/ignore-second-tap';
import { removeCartItem } from './cart';
import type { CartItem } from './cart-item';
import styles from './cart-line.module.css';
import { LineChanges } from './cart-notices';
import { useChangeQuantity } from './stock-checks';

interface CartLineProps {
  item: CartItem;
  isLinked?: boolean;
  /** Shows what the line comes to, with the price of one under its name. */
  showsTotal?: boolean;
  /** Changes the quantity by one. Left out, the server is first asked for the stock. */
  onStep?: (step: number) => void;
}

export function CartLine({ item, isLinked, showsTotal, onStep }: CartLineProps): ReactNode {
  const changeQuantity = useChangeQuantity(item._id);
  const step = onStep ?? changeQuantity.mutate;
  const note = (
    <>
      {showsTotal && item.quantity > 1 && (
        <span className="muted">
          {rich('{price} each', { price: <Money amount={item.price} /> })}
        </span>
      )}
      <LineChanges item={item} />
    </>
  );
  return (
    <ItemLine item={item} isLinked={isLinked} note={note}>
      <div
        className={styles.stepper}
        role="group"
        aria-label={t('Quantity of {name}', { name: item.name })}
      >
        <Button
          type="text"
          aria-label={t('Decrease quantity')}
          icon={<MinusOutlined aria-hidden />}
          disabled={item.quantity === 1}
          onClick={() => step(-1)}
        />
        <output>{item.quantity}</output>
        <Button
          type="text"
          aria-label={t('Increase quantity')}
          icon={<PlusOutlined aria-hidden />}
          disabled={item.quantity >= mostToOrder(item)}
          onClick={() => step(1)}
        />
      </div>
      <strong>
        <Money amount={showsTotal ? item.price * item.quantity : item.price} />
      </strong>
      <Button
        type="text"
        aria-label={t('Remove {name}', { name: item.name })}
        icon={<DeleteOutlined aria-hidden />}
        onClick={() => {
          ignoreSecondTap();
          removeCartItem(item._id);
        }}
      />
    </ItemLine>
  );
}
