import type { ReactNode } from 'react';
import { useSettings } from '@renderer/api/settings';
import { Page } from '@renderer/components/page';
import { QueryView } from '@renderer/components/query-view';
import { SamplesNotice } from '@renderer/components/samples-notice';
import { SettingsForm } from './settings-form';

/** Its children are panels that lead to other features' settings. */
export function SettingsScreen({ children }: { children: ReactNode }): ReactNode {
  const query = useSettings();
  return (
    <Page title="Settings" width="medium">
      <SamplesNotice />
      <QueryView query={query}>
        {(settings) => <SettingsForm settings={settings}>{children}</SettingsForm>}
      </QueryView>
    </Page>
  );
}
