import type { ReactNode } from 'react';
import type { Product } from '@shared/api/catalogue/products';
import { t } from '@shared/words/say';
import { useAddToCart } from '@renderer/entities/cart/stock-checks';
import { Picture } from '@renderer/entities/product/pictures/picture';
import { BackorderBadge } from '@renderer/entities/product/supply/backorder-badge';
import { supplyOf } from '@renderer/entities/product/variants/option-choices';
import { OptionPicker } from '@renderer/entities/product/variants/option-picker';
import { useVariantChoice } from '@renderer/entities/product/variants/use-variant-choice';
import { Money } from '@renderer/entities/shop/money';
import { Dialog } from '@renderer/ui/dialogs/dialog';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import styles from './options-dialog.module.css';

interface OptionsDialogProps {
  product: Product;
  onClose: () => void;
}

/** Asks which variant a card should add, so that no size is picked for the shopper. */
export function OptionsDialog({ product, onClose }: OptionsDialogProps): ReactNode {
  const { page, chosen, isAvailable, choose } = useVariantChoice(product.slug);
  const addToCart = useAddToCart();

  function add(): void {
    if (!chosen || addToCart.isPending) return;
    addToCart.mutate(chosen, { onSuccess: (outcome) => outcome === 'done' && onClose() });
  }
  return (
    <Dialog
      title={product.name}
      width={440}
      okText={t('Add to cart')}
      okButtonProps={{ disabled: !isAvailable }}
      onOk={add}
      onCancel={onClose}
    >
      <QueryView query={page}>
        {({ variants }) =>
          chosen && (
            <div className="stack">
              <div className={styles.chosen} aria-live="polite">
                <Picture image={chosen.image} size="thumb" />
                <Money amount={chosen.price} />
                {!isAvailable && <StatusBadge tone="danger">{t('Unavailable')}</StatusBadge>}
                {supplyOf(chosen) === 'backorder' && (
                  <BackorderBadge expectedOn={chosen.expectedOn} />
                )}
              </div>
              <OptionPicker variants={variants} selected={chosen} onSelect={choose} />
            </div>
          )
        }
      </QueryView>
    </Dialog>
  );
}
