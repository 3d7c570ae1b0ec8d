import { Segmented } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { msg } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import { SoundSwitch } from '@renderer/entities/scanning/sounds/sound-switch';
import { Page } from '@renderer/entities/shop/page';
import { BackorderList } from '@renderer/entities/stock/backorder-list';
import { ShortageNotice } from '@renderer/entities/stock/shortage-notice';
import { LedgerView } from './ledger/ledger-view';
import { ListView, type LabelsButtonType } from './list/list-view';
import styles from './stock.module.css';

const TASKS = [
  { value: 'receive', label: msg('Receive') },
  { value: 'count', label: msg('Count|of stock') },
  { value: 'labels', label: msg('Labels') },
  { value: 'ledger', label: msg('Ledger') },
] as const;

export function StockScreen({ LabelsButton }: { LabelsButton: LabelsButtonType }): ReactNode {
  const [params, setParams] = useSearchParams();
  const { value: task } = TASKS.find(({ value }) => value === params.get('task')) ?? TASKS[0];
  return (
    <div className={styles.screen}>
      <Page title={t('Stock|screen')} actions={<SoundSwitch />}>
        <ShortageNotice />
        <Segmented
          className={styles.tasks}
          block
          size="large"
          aria-label={t('Task')}
          options={TASKS.map(({ value, label }) => ({ value, label: say(label) }))}
          value={task}
          onChange={(task) => setParams({ task })}
        />
        {task === 'ledger' ? (
          <LedgerView LabelsButton={LabelsButton} />
        ) : (
          <ListView key={task} kind={task} LabelsButton={LabelsButton} />
        )}
        {task === 'receive' && <BackorderList />}
      </Page>
    </div>
  );
}
