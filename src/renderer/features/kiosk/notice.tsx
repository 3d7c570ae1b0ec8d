import { CheckCircleFilled, InfoCircleFilled } from '@ant-design/icons';
import { useEffect, type ReactNode } from 'react';
import { useStore } from '@renderer/state/store';
import { latestToast } from '@renderer/state/toast';
import styles from './notice.module.css';

const SHOWN_MS = { success: 2000, error: 6000 };

/** The app's toast, large enough to read standing up, and never in a finger's way. */
export function Notice(): ReactNode {
  const toast = useStore(latestToast);
  useEffect(() => {
    if (!toast) return;
    const timer = setTimeout(() => latestToast.set(null), SHOWN_MS[toast.type]);
    return () => clearTimeout(timer);
  }, [toast]);

  return (
    <div className={styles.place} role="log">
      {toast && (
        <p className={styles.notice} data-type={toast.type}>
          {toast.type === 'success' ? (
            <CheckCircleFilled aria-hidden />
          ) : (
            <InfoCircleFilled aria-hidden />
          )}
          {toast.text}
        </p>
      )}
    </div>
  );
}
