import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { BACKUPS_ROUTE } from '@shared/backups';
import { LinkButton } from '@renderer/components/link-button';
import { LastBackup } from './backup-state';
import { useBackupStatus } from './backups-api';

/** Stands over every screen of the back office for as long as something is wrong. */
export default function BackupWarning(): ReactNode {
  const status = useBackupStatus().data;
  const isThere = useMatch(BACKUPS_ROUTE) !== null;
  if (!status || isThere) return null;
  const { problem, isOverdue, copyProblem } = status;
  if (!problem && !isOverdue && !copyProblem) return null;

  return (
    <Alert
      type={problem ? 'error' : 'warning'}
      showIcon
      title={
        problem || isOverdue ? (
          <>
            {problem ? 'Backups are failing.' : 'A backup is overdue.'}{' '}
            <LastBackup status={status} />
          </>
        ) : (
          'Backups are not reaching the second folder.'
        )
      }
      action={
        <LinkButton to={BACKUPS_ROUTE} size="small">
          See backups
        </LinkButton>
      }
    />
  );
}
