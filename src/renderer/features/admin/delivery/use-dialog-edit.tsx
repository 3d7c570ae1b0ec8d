import { Alert } from 'antd';
import { useState, type ReactNode } from 'react';
import type { FormWords } from '@renderer/entities/edit/field-words';
import { useEditForm, type Changes, type FormEdit } from '@renderer/entities/edit/use-edit-form';

interface DialogRecord<Values> {
  name: string;
  words: FormWords<Values>;
  opened: Values;
  /** Left out for a record that is being added. */
  id: string | undefined;
  fetch: (id: string) => Promise<Values>;
  create: (values: Partial<Values>) => Promise<Values>;
  update: (id: string, changes: Changes<Values>) => Promise<Values>;
  onSaved: () => void;
}

/** Adds or edits a record in a dialog, which stays open and shows why if the shop refuses. */
export function useDialogEdit<Values extends object>(
  record: DialogRecord<Values>,
): { edit: FormEdit<Values>; refusal: ReactNode } {
  const { id, fetch, create, update, ...form } = record;
  const [error, setError] = useState<Error | null>(null);
  const edit = useEditForm<Values>({
    ...form,
    sendsAll: !id,
    reload: async () => (id ? fetch(id) : form.opened),
    send(changes) {
      setError(null);
      return id ? update(id, changes) : create({ ...changes, loaded: undefined });
    },
    onError: setError,
  });
  return { edit, refusal: error && <Refused message={error.message} /> };
}

const bringIntoView = (element: HTMLElement | null): void =>
  element?.scrollIntoView({ block: 'center' });

/** Enter saves from any field, which may be far from here. */
function Refused({ message }: { message: string }): ReactNode {
  return (
    <div ref={bringIntoView}>
      <Alert type="error" showIcon title={message} />
    </div>
  );
}
