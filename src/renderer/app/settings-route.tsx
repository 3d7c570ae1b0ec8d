import type { ReactNode } from 'react';
import { BackupSummary } from '@renderer/features/backups/backup-summary';
import { MailSummary } from '@renderer/features/mail/mail-summary';
import { RecoveryPanel } from '@renderer/features/recovery/recovery-panel';
import { SettingsScreen } from '@renderer/features/settings/settings-screen';

/** Joins the settings to the panels of other features. */
export default function SettingsRoute(): ReactNode {
  return (
    <SettingsScreen>
      <MailSummary />
      <BackupSummary />
      <RecoveryPanel />
    </SettingsScreen>
  );
}
