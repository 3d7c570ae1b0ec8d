import { Button, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import type { SignIn } from '@shared/api/people/users';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { EmailField } from '@renderer/entities/account/account-fields';
import { KeptOrdersPanel } from '@renderer/entities/order/links/kept-orders-panel';
import { useShop } from '@renderer/entities/shop/shop-api';
import { PASSWORD_REQUIRED } from '@renderer/ui/forms/form-rules';
import { ShopForm } from '@renderer/ui/forms/shop-form';
import { useCarriedForm } from '@renderer/ui/forms/use-carried-form';
import { useSignIn } from './sign-in-api';
import { EntryPage } from './entry-page';

const CHECKOUT_ROUTES = ['/shipping', '/delivery', '/payment', '/placeorder'];

export default function SignInScreen(): ReactNode {
  const signIn = useSignIn();
  const form = useCarriedForm<SignIn>('sign-in');
  const { sendsMail, sellsOn, allowsGuests } = useShop();
  const navigate = useNavigate();
  const { search } = useLocation();
  const isCheckout = CHECKOUT_ROUTES.includes(new URLSearchParams(search).get('redirect') ?? '');
  return (
    <EntryPage
      title={t('Sign In')}
      below={<KeptOrdersPanel />}
      otherWay={
        sellsOn.web
          ? { question: t('New here?'), label: t('Create an account'), path: '/signup' }
          : undefined
      }
    >
      <ShopForm<SignIn> {...form} onFinish={(values) => signIn.mutate(values)}>
        <EmailField />
        <Form.Item name="password" label={t('Password')} rules={[PASSWORD_REQUIRED]}>
          <Input.Password autoComplete="current-password" maxLength={LIMITS.passwordMaxLength} />
        </Form.Item>
        <Button type="primary" size="large" htmlType="submit" block loading={signIn.isPending}>
          {t('Sign In')}
        </Button>
      </ShopForm>
      {isCheckout && allowsGuests && sellsOn.web && (
        <Button size="large" block onClick={() => void navigate(`/guest${search}`)}>
          {t('Continue as guest')}
        </Button>
      )}
      <p className="cluster">
        {sendsMail && (
          <>
            <Link to={`/forgot-password${search}`}>{t('Forgot your password?')}</Link>
            <span aria-hidden>·</span>
          </>
        )}
        <Link to="/recover">{t('Use a recovery code')}</Link>
        <span aria-hidden>·</span>
        <Link to="/invitation">{t('Accept an invitation')}</Link>
      </p>
    </EntryPage>
  );
}
