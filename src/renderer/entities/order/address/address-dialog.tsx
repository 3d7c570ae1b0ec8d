import type { ReactNode } from 'react';
import type { Address } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { FormDialog } from '@renderer/ui/forms/form-dialog';
import { AddressFields } from './address-fields';

interface AddressDialogProps<Values> {
  title: string;
  opened: Partial<Values> | null;
  isSaving?: boolean;
  onSave: (address: Values) => void;
  onClose: () => void;
  /** Further fields. */
  children?: ReactNode;
}

/** Asks a shopper for one of their own addresses. */
export function AddressDialog<Values extends Address>(
  props: AddressDialogProps<Values>,
): ReactNode {
  const { title, opened, isSaving, onSave, onClose, children } = props;
  const { country } = useShop();
  return (
    <FormDialog<Values>
      title={title}
      okText={t('Save address')}
      confirmLoading={isSaving}
      onCancel={onClose}
      formProps={{ name: 'own-address', initialValues: opened ?? { country }, onFinish: onSave }}
    >
      <AddressFields isOwn />
      {children}
    </FormDialog>
  );
}
