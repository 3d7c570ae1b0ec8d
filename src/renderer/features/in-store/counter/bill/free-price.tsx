import { useState, type ReactNode } from 'react';
import { t } from '@shared/words/say';
import { CustomLineFields } from '@renderer/entities/order/custom-line-fields';
import { useShop } from '@renderer/entities/shop/shop-api';
import { FormDialog } from '@renderer/ui/forms/form-dialog';
import { counter } from '../till/counter-session';
import { addFreePrice } from '../till/edit-sale';
import { KeyButton } from '../keys/key-button';

interface Values {
  name: string;
  price: number;
  taxRate?: number | null;
}

interface FreePriceButtonProps {
  isDisabled?: boolean;
  /** Its key works all the same. */
  isHidden?: boolean;
}

export function FreePriceButton({ isDisabled, isHidden }: FreePriceButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <KeyButton
        shortcut="F6"
        hidden={isHidden}
        disabled={isDisabled}
        onPress={() => setOpen(true)}
      >
        {t('Free price')}
      </KeyButton>
      {isOpen && <FreePriceDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function FreePriceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const shop = useShop();

  function add({ name, price, taxRate = null }: Values): void {
    counter.inTurn(() => addFreePrice({ name: name.trim(), price, taxRate }));
    onClose();
  }

  return (
    <FormDialog<Values>
      title={t('Sell something at a free price')}
      width={440}
      okText={t('Add to sale')}
      formProps={{ name: 'free-price', autoComplete: 'off', onFinish: add }}
      onCancel={onClose}
    >
      <CustomLineFields
        currency={shop.currency}
        hint={t('It goes on the receipt. No stock is taken.')}
      />
    </FormDialog>
  );
}
