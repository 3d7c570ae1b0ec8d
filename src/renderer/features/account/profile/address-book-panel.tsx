import { useMutation } from '@tanstack/react-query';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { AddressBook } from '@shared/api/people/own-account';
import { LIMITS } from '@shared/api/rules/limits';
import type { Address } from '@shared/api/sales/orders';
import { t } from '@shared/words/say';
import { addToBook, replaceBook, useAddressBook } from '@renderer/entities/account/address-book';
import { AddressDialog } from '@renderer/entities/order/address/address-dialog';
import { AddressLines, inOneLine } from '@renderer/entities/order/address/address-lines';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { Panel } from '@renderer/ui/layout/panel';

export function AddressBookPanel(): ReactNode {
  return (
    <Panel title={t('Address book')}>
      <QueryView query={useAddressBook()}>{(book) => <Addresses book={book} />}</QueryView>
    </Panel>
  );
}

function Addresses({ book }: { book: AddressBook }): ReactNode {
  const { addresses } = book;
  // The dialog's save must not undo what was changed elsewhere while it was open.
  const [editing, setEditing] = useState<{ loaded: AddressBook; position: number } | null>(null);
  const close = (): void => setEditing(null);
  const replace = useMutation({ mutationFn: replaceBook, onSuccess: close });
  const add = useMutation({ mutationFn: addToBook, onSuccess: close });
  const opened = editing?.loaded.addresses[editing.position] ?? null;

  const keep = (kept: Address[]): void =>
    replace.mutate({ addresses: kept, loaded: { addresses } });

  function save(address: Address): void {
    if (!editing || !opened) {
      add.mutate(address);
      return;
    }
    const { loaded, position } = editing;
    replace.mutate({ addresses: loaded.addresses.with(position, address), loaded: { ...loaded } });
  }

  return (
    <>
      {addresses.length === 0 && (
        <p className="muted">{t('Addresses that you save here are offered at checkout.')}</p>
      )}
      {addresses.map((address, position) => {
        const others = addresses.toSpliced(position, 1);
        return (
          <div key={position} role="group" aria-label={inOneLine(address)} className="stack">
            <AddressLines address={address} />
            <div className="cluster">
              <Button size="small" onClick={() => setEditing({ loaded: book, position })}>
                {t('Edit')}
              </Button>
              <Button size="small" disabled={replace.isPending} onClick={() => keep(others)}>
                {t('Remove')}
              </Button>
              {position > 0 && (
                <Button
                  size="small"
                  disabled={replace.isPending}
                  onClick={() => keep([address, ...others])}
                >
                  {t('Make it the usual one')}
                </Button>
              )}
              {position === 0 && others.length > 0 && (
                <span className="muted small">{t('Your usual address')}</span>
              )}
            </div>
          </div>
        );
      })}
      {addresses.length < LIMITS.addresses && (
        <Button onClick={() => setEditing({ loaded: book, position: addresses.length })}>
          {t('Add an address')}
        </Button>
      )}
      {editing && (
        <AddressDialog
          title={opened ? t('Edit address') : t('Add an address')}
          opened={opened}
          isSaving={replace.isPending || add.isPending}
          onSave={save}
          onClose={close}
        />
      )}
    </>
  );
}
