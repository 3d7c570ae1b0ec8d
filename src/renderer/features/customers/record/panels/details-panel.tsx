import { Button, Checkbox, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Customer, CustomerFields } from '@shared/api/people/customers';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { ContactFields } from '@renderer/entities/customer/contact-fields';
import { fetchCustomer, updateCustomer } from '@renderer/entities/customer/customers-api';
import { EditDialog } from '@renderer/entities/edit/edit-form';
import { asText, asYesNo, type FormWords } from '@renderer/entities/edit/field-words';
import { useEditForm } from '@renderer/entities/edit/use-edit-form';
import { useUser } from '@renderer/lib/identity/session';
import { Panel } from '@renderer/ui/layout/panel';
import { CustomerFacts } from './customer-facts';

type Details = Omit<CustomerFields, 'addresses'>;

const words = (): FormWords<Details> => ({
  name: asText(t('Name')),
  email: asText(t('Email')),
  phone: asText(t('Phone')),
  company: asText(t('Company')),
  taxNumber: asText(t('Tax number')),
  notes: asText(t('Notes')),
  isTaxExempt: asYesNo(t('Pays no tax')),
});

export function DetailsPanel({ customer }: { customer: Customer }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const edit = (
    <Button
      size="small"
      aria-label={t('Edit {name}', { name: customer.name })}
      onClick={() => setEditing(true)}
    >
      {t('Edit')}
    </Button>
  );
  return (
    <Panel title={t('Details')} extra={edit}>
      <CustomerFacts customer={customer} />
      {isEditing && <DetailsDialog customer={customer} onClose={() => setEditing(false)} />}
    </Panel>
  );
}

function DetailsDialog(props: { customer: Customer; onClose: () => void }): ReactNode {
  const { customer, onClose } = props;
  const isAdmin = useUser()?.isAdmin;
  const edit = useEditForm<Details>({
    name: t('the customer {name}', { name: customer.name }),
    words: words(),
    opened: customer,
    reload: () => fetchCustomer(customer._id),
    send: (changes) => updateCustomer(customer._id, { ...changes, email: changes.email?.trim() }),
    onSaved: onClose,
  });
  return (
    <EditDialog
      edit={edit}
      name="customer"
      width={580}
      title={t('Edit customer')}
      okText={t('Save')}
      onCancel={onClose}
    >
      <ContactFields />
      <Form.Item
        name="notes"
        label={t('Notes')}
        extra={t('For staff. They are part of the data that a customer can ask for.')}
      >
        <Input.TextArea autoSize={{ minRows: 2, maxRows: 8 }} maxLength={LIMITS.noteLength} />
      </Form.Item>
      {isAdmin && (
        <Form.Item
          name="isTaxExempt"
          valuePropName="checked"
          extra={t('Holds for their new orders at the desk or from their account.')}
        >
          <Checkbox>{t('Pays no tax')}</Checkbox>
        </Form.Item>
      )}
    </EditDialog>
  );
}
