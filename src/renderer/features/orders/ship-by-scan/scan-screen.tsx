import { Button, Input, Radio } from 'antd';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { orderCode } from '@shared/orders/order-code';
import { t } from '@shared/words/say';
import { SoundSwitch } from '@renderer/entities/scanning/sounds/sound-switch';
import { Page } from '@renderer/entities/shop/page';
import { useStore } from '@renderer/lib/state/store';
import { Panel } from '@renderer/ui/layout/panel';
import { PackingBench } from './packing-bench';
import { addScan, scanMode, scans, type ScanMode } from './scan-queue';
import { ScanRow, STATES } from './scan-row';
import styles from './scan.module.css';

const modes = (): { value: ScanMode; label: string }[] => [
  { value: 'ship', label: t('Mark shipped') },
  { value: 'deliver', label: t('Mark delivered') },
  { value: 'pack', label: t('Packing bench') },
];

export default function ScanScreen(): ReactNode {
  const list = useStore(scans);
  const mode = useStore(scanMode);
  const latest = list.find((scan) => scan.state !== 'waiting');
  const doneCount = list.filter((scan) => scan.state === 'done').length;
  const troubleCount = list.filter((scan) => STATES[scan.state].tone === 'danger').length;

  return (
    <Page
      title={t('Scan')}
      subtitle={
        mode === 'pack'
          ? t('Scan a packing slip, and then each item as it goes into the box.')
          : t('Each packing slip or label that you scan is marked at once.')
      }
      width="medium"
    >
      <div className={styles.controls}>
        <Radio.Group
          className={styles.modes}
          optionType="button"
          buttonStyle="solid"
          aria-label={t('What a scan does')}
          options={modes()}
          value={mode}
          onChange={({ target }) => scanMode.set(target.value as ScanMode)}
        />
        <SoundSwitch />
      </div>
      {mode === 'pack' ? (
        <PackingBench />
      ) : (
        <>
          <p
            role="status"
            className={styles.latest}
            data-tone={latest && STATES[latest.state].tone}
          >
            {latest?.message ?? t('Ready to scan')}
          </p>
          <TypedCode />
        </>
      )}
      {list.length > 0 && (
        <Panel
          title={t('Scans')}
          extra={
            <span className="muted">
              {t('{count, number} marked', { count: doneCount })}
              {troubleCount > 0 && ` · ${t('{count, number} to look at', { count: troubleCount })}`}
            </span>
          }
        >
          <ol>
            {list.map((scan) => (
              <ScanRow key={scan.id} scan={scan} />
            ))}
          </ol>
        </Panel>
      )}
    </Page>
  );
}

/** For a barcode that will not read, and a scanner too slow to be told from a typist. */
function TypedCode(): ReactNode {
  const [text, setText] = useState('');
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    const code = text.trim();
    if (code) addScan(/^\d{1,9}$/.test(code) ? orderCode(Number(code)) : code);
    setText('');
  };
  return (
    <form className={styles.typed} onSubmit={submit}>
      <Input
        autoFocus
        autoComplete="off"
        aria-label={t('Order number')}
        placeholder={t('Or type an order number')}
        maxLength={64}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <Button htmlType="submit">{t('Mark')}</Button>
    </form>
  );
}
