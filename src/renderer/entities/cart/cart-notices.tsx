import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { unitsOnBackorder } from '@shared/catalogue/backorders';
import { t } from '@shared/words/say';
import { BackorderBadge } from '@renderer/entities/product/supply/backorder-badge';
import { Money } from '@renderer/entities/shop/money';
import { rich } from '@renderer/lib/language/rich';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { fitCartToStock } from './cart';
import { isRepriced, isShort, type CartItem } from './cart-item';

/** What of this line has to wait, and what has changed in the shop since the shopper chose it. */
export function LineChanges({ item }: { item: CartItem }): ReactNode {
  if (item.isWithdrawn) return <StatusBadge tone="danger">{t('No longer on sale')}</StatusBadge>;
  const waiting = unitsOnBackorder(item, item.quantity);
  return (
    <>
      {waiting > 0 && (
        <BackorderBadge
          expectedOn={item.expectedOn}
          count={waiting < item.quantity ? waiting : undefined}
        />
      )}
      {isShort(item) && (
        <StatusBadge tone="danger">
          {item.countInStock === 0
            ? t('Sold out')
            : t('Only {count, number} left', { count: item.countInStock })}
        </StatusBadge>
      )}
      {isRepriced(item) && (
        <StatusBadge tone="warning">
          {rich('Was {before}, now {now}', {
            before: <Money amount={item.chosenPrice} />,
            now: <Money amount={item.price} />,
          })}
        </StatusBadge>
      )}
    </>
  );
}

export function CartNotices({ items }: { items: CartItem[] }): ReactNode {
  const remedy = (
    <Button size="small" onClick={fitCartToStock}>
      {t('Update cart')}
    </Button>
  );
  return (
    <>
      {items.some(isShort) && (
        <Alert
          type="error"
          showIcon
          title={t('The shop no longer has all that is in your cart.')}
          action={remedy}
        />
      )}
      <PriceNotice items={items} />
    </>
  );
}

export function PriceNotice({ items }: { items: CartItem[] }): ReactNode {
  const title = t('A price has changed since you chose it. Please check the new total.');
  return items.some(isRepriced) && <Alert type="warning" showIcon title={title} />;
}
