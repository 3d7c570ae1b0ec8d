import { Button, Form, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { printAddress } from '@shared/addresses/print-address';
import type { Customer } from '@shared/api/people/customers';
import type { Address } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { AddressFields } from '@renderer/entities/order/address/address-fields';
import { AddressLines } from '@renderer/entities/order/address/address-lines';
import { useShop } from '@renderer/entities/shop/shop-api';
import { FormDialog } from '@renderer/ui/forms/form-dialog';
import styles from './form.module.css';

interface AddressChoiceProps {
  title: string;
  addLabel: string;
  customer: Customer | undefined;
  address: Address | null | undefined;
  onChange: (address: Address | undefined) => void;
}

/** An address of the order: one from the customer's book, or one that is typed. */
export function AddressChoice({
  title,
  addLabel,
  customer,
  address,
  onChange,
}: AddressChoiceProps): ReactNode {
  const [isEditing, setEditing] = useState(false);
  return (
    <div className={styles.address} role="group" aria-label={title}>
      <span>{title}</span>
      {address && <AddressLines address={address} />}
      <div className="cluster">
        <Button size={address ? 'small' : undefined} onClick={() => setEditing(true)}>
          {address ? t('Change|an address') : addLabel}
        </Button>
        {address && (
          <Button size="small" onClick={() => onChange(undefined)}>
            {t('Remove')}
          </Button>
        )}
      </div>
      {isEditing && (
        <AddressDialog
          {...{ title, customer, address, onChange }}
          onClose={() => setEditing(false)}
        />
      )}
    </div>
  );
}

function AddressDialog(
  props: Omit<AddressChoiceProps, 'addLabel'> & { onClose: () => void },
): ReactNode {
  const { title, customer, address, onChange, onClose } = props;
  const { country } = useShop();
  const [form] = Form.useForm<Address>();
  const book = customer?.addresses ?? [];
  const blank = {
    fullName: customer?.name,
    company: customer?.company,
    phone: customer?.phone,
    country: country ?? undefined,
  };
  function take(chosen: Address | undefined): void {
    onChange(chosen);
    onClose();
  }
  return (
    <FormDialog<Address>
      title={title}
      width={520}
      okText={t('Use this address')}
      formProps={{ name: 'desk-address', form, initialValues: address ?? blank, onFinish: take }}
      onCancel={onClose}
    >
      {book.length > 0 && (
        <Form.Item>
          <Select<number>
            aria-label={t("Choose from the customer's addresses")}
            placeholder={t("Choose from the customer's addresses")}
            virtual={false}
            options={book.map((one, value) => ({
              value,
              label: printAddress(one, country).join(', '),
            }))}
            onChange={(index) => take(book[index])}
          />
        </Form.Item>
      )}
      <AddressFields isOwn={false} />
    </FormDialog>
  );
}
