import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Customer, Duplicate } from '@shared/api/people/customers';
import { msg, type Phrase } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import { customerPage } from '@renderer/entities/customer/customers-api';
import { describeCustomer } from '@renderer/entities/customer/describe-customer';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import { Panel } from '@renderer/ui/layout/panel';
import { useDuplicates } from './panels-api';
import styles from './panels.module.css';

const ALIKE: Record<Duplicate['alike'][number], Phrase> = {
  email: msg('Same email'),
  phone: msg('Same phone'),
  name: msg('Same name'),
};

interface DuplicatesPanelProps {
  customer: Customer;
  /** Missing for those who may not merge. */
  onMerge?: (other: Customer) => void;
}

export function DuplicatesPanel({ customer, onMerge }: DuplicatesPanelProps): ReactNode {
  const { data: duplicates = [] } = useDuplicates(customer._id);
  if (duplicates.length === 0) return null;
  return (
    <Panel title={t('Perhaps the same person')}>
      {duplicates.map(({ customer: other, alike }) => (
        <div key={other._id} className={styles.row}>
          <div>
            <p className="cluster">
              <Link to={customerPage(other._id)}>{other.name}</Link>
              {alike.map((what) => (
                <StatusBadge key={what} tone="neutral">
                  {say(ALIKE[what])}
                </StatusBadge>
              ))}
            </p>
            <p className="muted small">{describeCustomer(other)}</p>
          </div>
          {onMerge && (
            <Button size="small" onClick={() => onMerge(other)}>
              {t('Merge…')}
            </Button>
          )}
        </div>
      ))}
    </Panel>
  );
}
