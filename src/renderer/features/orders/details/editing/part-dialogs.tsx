import type { ReactNode } from 'react';
import type { Address, Order } from '@shared/api/sales/orders';
import type { CustomLine } from '@shared/api/selling/edits';
import { t } from '@shared/words/say';
import { CustomLineFields } from '@renderer/entities/order/custom-line-fields';
import { AddressFields } from '@renderer/entities/order/address/address-fields';
import { FormDialog } from '@renderer/ui/forms/form-dialog';

// Each fills in a part of the edit. Nothing is saved before the edit is.

interface PartProps<Values> {
  onDone: (values: Values) => void;
  onClose: () => void;
}

export function AddressDialog(
  props: PartProps<Address> & { title: string; address: Partial<Address> },
): ReactNode {
  const { title, address, onDone, onClose } = props;
  return (
    <FormDialog<Address>
      title={title}
      okText={t('Use this address')}
      onCancel={onClose}
      formProps={{ name: 'edited-address', initialValues: address, onFinish: onDone }}
    >
      <AddressFields isOwn={false} />
    </FormDialog>
  );
}

type Typed = Omit<CustomLine, 'quantity'>;

export function CustomLineDialog({
  order,
  onDone,
  onClose,
}: PartProps<Typed> & { order: Order }): ReactNode {
  return (
    <FormDialog<Typed>
      title={t('Add a custom line')}
      width={440}
      okText={t('Add to order')}
      onCancel={onClose}
      formProps={{ name: 'custom-line', autoComplete: 'off', onFinish: onDone }}
    >
      <CustomLineFields currency={order.currency} mayBeFree />
    </FormDialog>
  );
}
