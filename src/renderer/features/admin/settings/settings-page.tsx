import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Settings } from '@shared/api/store/settings';
import { t } from '@shared/words/say';
import { EditForm } from '@renderer/entities/edit/edit-form';
import { useEditForm } from '@renderer/entities/edit/use-edit-form';
import { Page } from '@renderer/entities/shop/page';
import { fetchSettings, saveSettings, useSettings } from '@renderer/entities/shop/settings-api';
import { QueryView } from '@renderer/ui/feedback/query-view';
import styles from './settings-page.module.css';
import { settingsWords, toUpdate, toValues } from './settings-values';

interface SettingsPageProps {
  title: string;
  /** The page's fields, for the settings as they are saved. */
  children: (settings: Settings) => ReactNode;
  /** What stands under the form, and is not saved with it. */
  after?: ReactNode;
}

/** A page of Settings: some of the fields, and the button that saves those that were changed. */
export function SettingsPage({ title, ...section }: SettingsPageProps): ReactNode {
  return (
    <Page title={title} width="medium">
      <SettingsSection {...section} />
    </Page>
  );
}

/** The same within a page that has more than settings. */
export function SettingsSection({ children, after }: Omit<SettingsPageProps, 'title'>): ReactNode {
  return (
    <QueryView query={useSettings()}>
      {(settings) => (
        <>
          <SettingsForm settings={settings}>{children(settings)}</SettingsForm>
          {after}
        </>
      )}
    </QueryView>
  );
}

function SettingsForm(props: { settings: Settings; children: ReactNode }): ReactNode {
  const { settings, children } = props;
  const edit = useEditForm({
    name: t('the settings'),
    words: settingsWords(settings.currency),
    opened: toValues(settings),
    reload: async () => toValues(await fetchSettings()),
    send: async (changes) => toValues(await saveSettings(toUpdate(changes))),
  });
  return (
    <EditForm edit={edit} name="settings" className="stack">
      {children}
      <div className={styles.actions}>
        <Button type="primary" htmlType="submit" loading={edit.isSaving}>
          {t('Save')}
        </Button>
      </div>
    </EditForm>
  );
}
