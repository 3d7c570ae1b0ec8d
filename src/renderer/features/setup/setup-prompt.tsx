import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useSetupToken } from './setup-api';

/** For a shop with no admin: takes its owner to set-up, and tells anyone else. */
export function SetupPrompt(): ReactNode {
  const token = useSetupToken();
  if (token.isPending) return null;
  if (token.data) return <Navigate to="/setup" replace />;
  return (
    <Alert
      type="info"
      role="note"
      showIcon
      title="This shop is not set up yet. If it is yours, open the set-up link that Shopdesk printed when it started."
    />
  );
}
