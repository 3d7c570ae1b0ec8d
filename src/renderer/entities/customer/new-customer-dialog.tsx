import { useId, type ReactNode } from 'react';
import type { Customer, NewCustomer } from '@shared/api/people/customers';
import { t } from '@shared/words/say';
import { FormDialog } from '@renderer/ui/forms/form-dialog';
import { ContactFields } from './contact-fields';
import { useAddCustomer } from './customers-api';

interface NewCustomerDialogProps {
  /** What was searched for in vain. It starts the field that it looks like. */
  typed?: string;
  onAdded: (customer: Customer) => void;
  onClose: () => void;
}

function startFrom(typed: string): Partial<NewCustomer> {
  if (typed.includes('@')) return { email: typed };
  return /^[\d\s()+./-]+$/.test(typed) ? { phone: typed } : { name: typed };
}

export function NewCustomerDialog(props: NewCustomerDialogProps): ReactNode {
  const { typed = '', onAdded, onClose } = props;
  const add = useAddCustomer();
  const name = useId();
  return (
    <FormDialog<NewCustomer>
      title={t('New customer')}
      width={580}
      okText={t('Add customer')}
      confirmLoading={add.isPending}
      onCancel={onClose}
      formProps={{
        name,
        initialValues: startFrom(typed),
        onFinish: (fields) =>
          add.mutate({ ...fields, email: fields.email?.trim() }, { onSuccess: onAdded }),
      }}
    >
      <ContactFields />
    </FormDialog>
  );
}
