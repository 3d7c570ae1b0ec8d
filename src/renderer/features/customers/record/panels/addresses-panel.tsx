import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { printAddress } from '@shared/addresses/print-address';
import type { Customer, CustomerFields } from '@shared/api/people/customers';
import { LIMITS } from '@shared/api/rules/limits';
import type { Address } from '@shared/api/sales/orders';
import { formatList } from '@shared/words/formats';
import { t } from '@shared/words/say';
import { fetchCustomer, updateCustomer } from '@renderer/entities/customer/customers-api';
import type { FormWords } from '@renderer/entities/edit/field-words';
import { mergeFields } from '@renderer/entities/edit/merge-fields';
import { useEdit } from '@renderer/entities/edit/use-edit';
import { AddressFields } from '@renderer/entities/order/address/address-fields';
import { AddressLines } from '@renderer/entities/order/address/address-lines';
import { useShop } from '@renderer/entities/shop/shop-api';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';
import { FormDialog } from '@renderer/ui/forms/form-dialog';
import { Panel } from '@renderer/ui/layout/panel';
import { RowButtons } from '@renderer/ui/list/cells';
import styles from './panels.module.css';

type Book = Pick<CustomerFields, 'addresses'>;

const words = (): FormWords<Book> => ({
  addresses: {
    label: t('Addresses'),
    show: (addresses) => addresses.map(inOneLine).join('\n') || t('None'),
  },
});

const inOneLine = (address: Address): string => formatList(printAddress(address), 'plain');

/** The book as its dialog opened, and the place in it of the address that is typed. */
interface Opened extends Book {
  place: number;
}

export function AddressesPanel({ customer }: { customer: Customer }): ReactNode {
  const { _id, addresses, lastAddress } = customer;
  const [opened, setOpened] = useState<Opened | null>(null);
  const confirm = useConfirm();
  const saving = useEdit<Book, Book, Customer>({
    name: t('the customer {name}', { name: customer.name }),
    reload: () => fetchCustomer(_id),
    send: ({ loaded, draft }) =>
      updateCustomer(_id, { addresses: draft.addresses, loaded: { addresses: loaded.addresses } }),
    merge: ({ loaded, draft }, theirs, choices) =>
      mergeFields({ loaded, mine: draft, theirs }, words(), choices),
    onSaved: () => setOpened(null),
  });
  const save = (loaded: Address[], draft: Address[]): void =>
    saving.save({ loaded: { addresses: loaded }, draft: { addresses: draft } });

  const add = addresses.length < LIMITS.addresses && (
    <Button size="small" onClick={() => setOpened({ addresses, place: addresses.length })}>
      {t('Add address')}
    </Button>
  );
  return (
    <Panel title={t('Addresses')} extra={add}>
      {addresses.length === 0 &&
        (lastAddress ? (
          <div>
            <p className="muted small">{t('From their latest order')}</p>
            <AddressLines address={lastAddress} />
          </div>
        ) : (
          <p className="muted">{t('No address yet')}</p>
        ))}
      {addresses.map((address, place) => (
        <div key={place} className={styles.row}>
          <div>
            <AddressLines address={address} />
            {place > 0 && (
              <Button
                size="small"
                className={styles.under}
                onClick={() => save(addresses, [address, ...addresses.toSpliced(place, 1)])}
              >
                {t('Make it the usual one')}
              </Button>
            )}
          </div>
          <div>
            <RowButtons
              name={address.address}
              isDeleting={false}
              onEdit={() => setOpened({ addresses, place })}
              onDelete={() =>
                confirm({
                  title: t('Delete this address?'),
                  content: inOneLine(address),
                  okText: t('Delete'),
                  isDestructive: true,
                  onConfirm: () => save(addresses, addresses.toSpliced(place, 1)),
                })
              }
            />
          </div>
        </div>
      ))}
      {opened && (
        <AddressDialog
          customer={customer}
          address={opened.addresses[opened.place]}
          isSaving={saving.underWay !== undefined}
          onSave={(address) =>
            save(opened.addresses, opened.addresses.toSpliced(opened.place, 1, address))
          }
          onClose={() => setOpened(null)}
        />
      )}
      {saving.conflictDialog}
    </Panel>
  );
}

interface AddressDialogProps {
  customer: Customer;
  /** Missing for a new one. */
  address?: Address;
  isSaving: boolean;
  onSave: (address: Address) => void;
  onClose: () => void;
}

function AddressDialog(props: AddressDialogProps): ReactNode {
  const { customer, address, isSaving, onSave, onClose } = props;
  const { country } = useShop();
  const initialValues = address ??
    (customer.addresses.length === 0 ? customer.lastAddress : null) ?? {
      fullName: customer.name,
      company: customer.company,
      country,
    };
  return (
    <FormDialog<Address>
      title={address ? t('Edit address') : t('Add address')}
      okText={t('Save address')}
      confirmLoading={isSaving}
      onCancel={onClose}
      formProps={{ name: 'address', initialValues, onFinish: onSave }}
    >
      <AddressFields isOwn={false} />
    </FormDialog>
  );
}
