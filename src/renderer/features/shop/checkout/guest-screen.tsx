import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { t } from '@shared/words/say';
import { EmailField, NameField } from '@renderer/entities/account/account-fields';
import { guest, type Guest } from '@renderer/entities/cart/cart';
import { CheckoutSteps } from '@renderer/entities/cart/checkout/checkout-steps';
import { Page } from '@renderer/entities/shop/page';
import { useFreshShop } from '@renderer/entities/shop/shop-api';
import { useUser } from '@renderer/lib/identity/session';
import { Redirect } from '@renderer/lib/navigation/redirect';
import { signInRoute } from '@renderer/lib/navigation/route-to';
import { ShopForm } from '@renderer/ui/forms/shop-form';
import { useCarriedForm } from '@renderer/ui/forms/use-carried-form';
import { Panel } from '@renderer/ui/layout/panel';

/** The sign-in step of a shopper who orders without an account. */
export default function GuestScreen(): ReactNode {
  const navigate = useNavigate();
  const form = useCarriedForm<Guest>('guest');
  const { allowsGuests, sendsMail } = useFreshShop();
  const user = useUser();
  const next = useSearchParams()[0].get('redirect') === '/placeorder' ? '/placeorder' : '/shipping';
  if (user || !allowsGuests) return <Redirect to={signInRoute(next)} />;

  function submit({ name, email }: Guest): void {
    guest.set({ name: name.trim(), email: email.trim() });
    void navigate(next);
  }

  return (
    <Page title={t('Order as a guest')} width="narrow" above={<CheckoutSteps current="sign-in" />}>
      <Panel>
        <p className="muted">
          {sendsMail
            ? t('We write to you about this order only, with a link to follow it.')
            : t('Once you have ordered, you get a link to follow your order.')}
        </p>
        <ShopForm<Guest> {...form} initialValues={guest.get() ?? undefined} onFinish={submit}>
          <NameField autoFocus />
          <EmailField />
          <Button type="primary" size="large" htmlType="submit" block>
            {t('Continue')}
          </Button>
        </ShopForm>
        <p className="muted">
          {t('Already have an account?')} <Link to={signInRoute(next)}>{t('Sign In')}</Link>
        </p>
      </Panel>
    </Page>
  );
}
