import { TabletOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { LinkButton } from '@renderer/components/link-button';
import { TouchTheme } from '@renderer/device/touch-theme';
import { Redirect } from '@renderer/navigation/redirect';
import { platform } from '@renderer/platform/current';
import { PairingForm } from './pairing-form';

export default function PairScreen(): ReactNode {
  if (!platform.canBePaired) return <Redirect to="/admin/kiosk" />;
  return (
    <TouchTheme>
      <PairingForm icon={<TabletOutlined />} title="Pair this device">
        <LinkButton to="/" type="text">
          Back to the shop
        </LinkButton>
      </PairingForm>
    </TouchTheme>
  );
}
