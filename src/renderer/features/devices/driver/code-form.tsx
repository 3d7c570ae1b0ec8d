import { useMutation, useQuery } from '@tanstack/react-query';
import { Alert, Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { messageOf } from '@shared/errors/message-of';
import { t } from '@shared/words/say';
import { SHOWS_OWN_ERROR } from '@renderer/lib/http/query-client';
import { useStore } from '@renderer/lib/state/store';
import { pairPhone } from './driver-api';
import { hasEnded } from './driver-store';
import styles from './driver.module.css';

/** Room for a code typed with spaces or dashes. */
const LONGEST_CODE = 24;

export function CodeForm({ linkedCode }: { linkedCode: string | null }): ReactNode {
  const [code, setCode] = useState(linkedCode ?? '');
  const typed = useMutation({ mutationFn: pairPhone, ...SHOWS_OWN_ERROR });
  // A query, so that the code is sent once however often the page is drawn anew.
  const linked = useQuery({
    queryKey: ['driver code', linkedCode],
    queryFn: () =>
      pairPhone(linkedCode ?? '').then(
        () => null,
        (error: unknown) => messageOf(error),
      ),
    enabled: Boolean(linkedCode),
    staleTime: 'static',
  });
  const problem = typed.isIdle ? linked.data : typed.error?.message;
  const title = t('Pair this phone');
  return (
    <form
      className={styles.card}
      onSubmit={(event) => {
        event.preventDefault();
        typed.mutate(code.trim());
      }}
    >
      <title>{title}</title>
      {useStore(hasEnded) && (
        <Alert
          type="success"
          title={t('The run has ended, and its addresses are gone from this phone.')}
        />
      )}
      <h1>{title}</h1>
      <p className="muted">
        {t(
          'Staff open the run under Van runs and choose Pair a phone. Scan its code, or type it here.',
        )}
      </p>
      <Input
        size="large"
        aria-label={t('Pairing code')}
        placeholder={t('Pairing code')}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={LONGEST_CODE}
        value={code}
        onChange={({ target }) => setCode(target.value)}
      />
      {problem && <Alert type="error" showIcon title={problem} />}
      <Button
        type="primary"
        size="large"
        htmlType="submit"
        disabled={code.trim() === ''}
        loading={typed.isPending || linked.isFetching}
      >
        {t('Pair')}
      </Button>
    </form>
  );
}
