import { useQuery } from '@tanstack/react-query';
import { Select } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Customer } from '@shared/api/people/customers';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { queryClient } from '@renderer/lib/http/query-client';
import { toast } from '@renderer/lib/state/toast';
import { useSettled } from '@renderer/lib/state/use-settled';
import { findCustomers } from './customers-api';
import { describeCustomer } from './describe-customer';
import { NewCustomerDialog } from './new-customer-dialog';

const MOST_OFFERED = 8;
const TYPING_PAUSE_MS = 120;
const NEW = 'new';

interface CustomerPickerProps {
  value?: Customer | null;
  onChange?: (customer: Customer | null) => void;
  /** For a label beside it, as a form gives. Without one it is named "Customer". */
  id?: string;
  autoFocus?: boolean;
  /** Unless it is false, the last choice adds a new customer. */
  canAdd?: boolean;
  /** A customer who is not offered. */
  exceptId?: string;
}

const searchFor = (words: string): { queryKey: string[]; queryFn: () => Promise<Customer[]> } => ({
  queryKey: ['customers', 'picker', words],
  queryFn: () => findCustomers(words, MOST_OFFERED),
});

/** Type, choose with the arrows, and press Enter. */
export function CustomerPicker(props: CustomerPickerProps): ReactNode {
  const { value, onChange, id, autoFocus, canAdd = true, exceptId } = props;
  const [typed, setTyped] = useState('');
  const [adding, setAdding] = useState<string | null>(null);
  const words = typed.trim().slice(0, LIMITS.searchLength);
  const settled = useSettled(words, TYPING_PAUSE_MS);
  const search = useQuery({ ...searchFor(settled), enabled: settled !== '' });
  const offered = (all: Customer[]): Customer[] => all.filter(({ _id }) => _id !== exceptId);
  // The matches of earlier words are never shown, or Enter would choose the wrong person.
  const found = words && settled === words && search.data ? offered(search.data) : undefined;

  function choose(customer: Customer | undefined): void {
    if (customer) onChange?.(customer);
    else if (canAdd) setAdding(words);
    setTyped('');
  }

  /** A quick typist presses Enter before the matches are there. It takes only a sole one. */
  async function chooseWhenFound(): Promise<void> {
    const matches = offered(await queryClient.query(searchFor(words)));
    if (matches.length < 2) choose(matches[0]);
  }

  const options = [
    ...(found ?? []).map((one) => ({
      value: one._id,
      label: one.name,
      detail: describeCustomer(one),
    })),
    ...(canAdd && (found ?? !words) ? [{ value: NEW, label: t('New customer…'), detail: '' }] : []),
  ];
  return (
    <>
      <Select
        id={id}
        aria-label={id ? undefined : t('Customer')}
        autoFocus={autoFocus}
        style={{ width: '100%' }}
        placeholder={t('Name, phone, email or company')}
        showSearch={{ searchValue: typed, onSearch: setTyped, filterOption: false }}
        allowClear
        virtual={false}
        // Left undefined, the list would keep a choice of its own.
        value={value?._id ?? null}
        labelRender={() => value?.name}
        options={options}
        optionRender={({ data }) => (
          <>
            {data.label} <span className="muted">{data.detail}</span>
          </>
        )}
        notFoundContent={
          words && (search.error?.message ?? (found ? t('No customers match') : t('Searching…')))
        }
        onSelect={(chosen: string) => choose(found?.find(({ _id }) => _id === chosen))}
        onClear={() => onChange?.(null)}
        onInputKeyDown={({ key }) => {
          if (key === 'Enter' && words && !found) chooseWhenFound().catch(toast.failure);
        }}
      />
      {adding !== null && (
        <NewCustomerDialog
          typed={adding}
          onClose={() => setAdding(null)}
          onAdded={(customer) => {
            setAdding(null);
            onChange?.(customer);
          }}
        />
      )}
    </>
  );
}
