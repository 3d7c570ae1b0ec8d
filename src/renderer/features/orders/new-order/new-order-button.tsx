import { PlusOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { t } from '@shared/words/say';
import { useShortcuts } from '@renderer/lib/commands/use-shortcuts';
import { NEW_ORDER_ROUTE } from '@renderer/lib/navigation/route-to';
import { LinkButton } from '@renderer/ui/controls/link-button';

export function NewOrderButton(): ReactNode {
  const navigate = useNavigate();
  useShortcuts({ n: () => void navigate(NEW_ORDER_ROUTE) });
  return (
    <LinkButton
      type="primary"
      icon={<PlusOutlined aria-hidden />}
      aria-keyshortcuts="N"
      to={NEW_ORDER_ROUTE}
    >
      {t('New order')}
    </LinkButton>
  );
}
