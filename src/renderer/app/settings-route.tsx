import type { ReactNode } from 'react';
import { MailSummary } from '@renderer/features/mail/mail-summary';
import { SettingsScreen } from '@renderer/features/settings/settings-screen';

/** Joins the settings to the panels of other features. */
export default function SettingsRoute(): ReactNode {
  return (
    <SettingsScreen>
      <MailSummary />
    </SettingsScreen>
  );
}
