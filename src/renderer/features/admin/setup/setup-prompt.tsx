import { Alert } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { t } from '@shared/words/say';
import { useSetupToken } from './use-setup-token';

/** For a shop with no admin: takes its owner to set-up, and tells anyone else. */
export function SetupPrompt(): ReactNode {
  const token = useSetupToken();
  const navigate = useNavigate();
  const location = useLocation();
  // Again at each new location: another navigation may overtake this one while its screen loads.
  useEffect(() => {
    if (token.data) void navigate('/setup', { replace: true });
  }, [token.data, location, navigate]);

  if (token.isPending || token.data) return null;
  return (
    <Alert
      type="info"
      role="note"
      showIcon
      title={t(
        'This shop is not set up yet. If it is yours, open the set-up link that Shopdesk printed when it started.',
      )}
    />
  );
}
