import type { ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'react-router-dom';
import { KeyringNote } from '@renderer/entities/account/keyring-note';
import { CheckoutSteps } from '@renderer/entities/cart/checkout/checkout-steps';
import { Page } from '@renderer/entities/shop/page';
import { Panel } from '@renderer/ui/layout/panel';

interface EntryPageProps {
  title: string;
  /** The other way in. Its link keeps the `redirect`. */
  otherWay?: { question: string; label: string; path: string };
  children: ReactNode;
  below?: ReactNode;
}

/** The frame of signing in and signing up. */
export function EntryPage({ title, otherWay, children, below }: EntryPageProps): ReactNode {
  const { search } = useLocation();
  const [params] = useSearchParams();
  const isCheckout = params.get('redirect') === '/shipping';
  return (
    <Page title={title} width="narrow" above={isCheckout && <CheckoutSteps current="sign-in" />}>
      <KeyringNote />
      <Panel>
        {children}
        {otherWay && (
          <p className="muted">
            {otherWay.question}{' '}
            <Link to={otherWay.path + (search || '?redirect=/')}>{otherWay.label}</Link>
          </p>
        )}
      </Panel>
      {below}
    </Page>
  );
}
