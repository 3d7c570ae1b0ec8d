import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { SellerDetail } from '@shared/api/sales/invoices';
import { msg } from '@shared/words/phrase';
import { say, t } from '@shared/words/say';
import { useUser } from '@renderer/lib/identity/session';

const INVOICE_SETTINGS_ROUTE = '/admin/settings/invoices';

const LACKS = {
  address: msg('Your address is not set, so invoices go out without it.'),
  taxNumber: msg('Your tax number is not set, so invoices go out without it.'),
  both: msg('Your address and tax number are not set, so invoices go out without them.'),
};

/** An invoice cannot be mended afterwards, so this is said wherever one is issued. */
export function MissingDetails({ missing }: { missing: SellerDetail[] }): ReactNode {
  const isAdmin = useUser()?.isAdmin;
  const [first] = missing;
  if (!first) return null;
  return (
    <Alert
      type="warning"
      showIcon
      title={say(LACKS[missing.length > 1 ? 'both' : first])}
      description={
        isAdmin ? (
          <Link to={INVOICE_SETTINGS_ROUTE}>{t('Set up invoices')}</Link>
        ) : (
          t('An admin can add this in Settings.')
        )
      }
    />
  );
}
