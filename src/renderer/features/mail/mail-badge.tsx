import type { ReactNode } from 'react';
import { useShop } from '@renderer/api/shop';
import { StatusBadge } from '@renderer/components/status-badge';

export function MailBadge(): ReactNode {
  const { sendsMail } = useShop();
  return (
    <StatusBadge tone={sendsMail ? 'success' : 'neutral'}>{sendsMail ? 'On' : 'Off'}</StatusBadge>
  );
}
