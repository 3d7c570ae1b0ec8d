import { KeyOutlined, ShopOutlined } from '@ant-design/icons';
import { Button, Divider } from 'antd';
import type { ReactNode } from 'react';
import { CONNECT_ROUTE } from '@shared/desktop/computer-bridge';
import { t } from '@shared/words/say';
import { RecoveryCodeView } from '@renderer/entities/account/recovery-code-view';
import { useBackupAction } from '@renderer/entities/computer/backup-actions';
import { WindowTitle } from '@renderer/entities/shop/page';
import { useShop } from '@renderer/entities/shop/shop-api';
import { useUser } from '@renderer/lib/identity/session';
import { Redirect } from '@renderer/lib/navigation/redirect';
import { platform } from '@renderer/lib/platform/current';
import { useStore } from '@renderer/lib/state/store';
import { LinkButton } from '@renderer/ui/controls/link-button';
import { QueryView } from '@renderer/ui/feedback/query-view';
import { Panel } from '@renderer/ui/layout/panel';
import { WelcomePage } from '@renderer/ui/layout/welcome-page';
import { issuedCode } from './setup-api';
import { SetupForm } from './setup-form';
import { useSetupToken } from './use-setup-token';

export default function SetupScreen(): ReactNode {
  const { needsSetup } = useShop();
  const user = useUser();
  const token = useSetupToken();
  const issued = useStore(issuedCode);
  if (issued) {
    const intro = (
      <p>{t('Your shop is ready. One thing is left, for the day you forget your password.')}</p>
    );
    return (
      <WelcomePage icon={<KeyOutlined />} title={t('Keep your recovery code')} intro={intro}>
        <WindowTitle title={t('Recovery code')} />
        <Panel>
          <RecoveryCodeView {...issued} onKept={() => issuedCode.set(null)} />
        </Panel>
      </WelcomePage>
    );
  }
  if (!needsSetup) return <Redirect to={user?.isAdmin ? '/admin/dashboard' : '/'} />;

  return (
    <WelcomePage icon={<ShopOutlined />} title={t('Set up your shop')} intro={<Intro />}>
      <WindowTitle title={t('Set-up')} />
      <QueryView query={token}>
        {(proof) => (proof ? <SetupForm token={proof} /> : <Redirect to="/" />)}
      </QueryView>
    </WelcomePage>
  );
}

function Intro(): ReactNode {
  const restore = useBackupAction((bridge) => bridge.restoreBackup(null));
  return (
    <>
      <p>
        {t(
          'Answer a few questions, and you are open. You can change your answers later in Settings.',
        )}
      </p>
      {platform.computer && (
        <>
          <Divider />
          <span>{t('Does your shop already run on another computer?')}</span>
          <LinkButton to={CONNECT_ROUTE} size="large">
            {t('Connect to a store')}
          </LinkButton>
          <span>{t('Is this a new computer for an existing shop?')}</span>
          <Button size="large" loading={restore.isPending} onClick={() => restore.mutate()}>
            {t('Restore a backup…')}
          </Button>
        </>
      )}
    </>
  );
}
