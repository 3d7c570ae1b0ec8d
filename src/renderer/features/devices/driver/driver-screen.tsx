import { useQuery } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { t } from '@shared/words/say';
import { shopQuery } from '@renderer/entities/shop/shop-api';
import { useStore } from '@renderer/lib/state/store';
import { TouchTheme } from '@renderer/ui/theme/touch-theme';
import { CodeForm } from './code-form';
import { forgetIfEnded, lostTicks, pairing } from './driver-store';
import styles from './driver.module.css';
import { StopList } from './stop-list';

// Before anything is drawn, so that a run that has ended never shows again.
forgetIfEnded();

/** It stands outside the shop's gate, since it must open when the shop does not answer. */
export default function DriverScreen(): ReactNode {
  const held = useStore(pairing);
  const linkedCode = useSearchParams()[0].get('code');
  // The page follows the store's language once this has answered.
  useQuery(shopQuery);
  return (
    <TouchTheme>
      <main className={styles.screen}>
        <LostTicks />
        {held && !linkedCode ? <StopList held={held} /> : <CodeForm linkedCode={linkedCode} />}
      </main>
    </TouchTheme>
  );
}

function LostTicks(): ReactNode {
  const lost = useStore(lostTicks);
  if (lost.length === 0) return null;
  return (
    <Alert
      type="warning"
      title={t('These ticks did not reach the store. Please tell the staff.')}
      description={
        <div className="stack">
          <ul>
            {lost.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
          <Button onClick={() => lostTicks.set([])}>{t('Done')}</Button>
        </div>
      }
    />
  );
}
