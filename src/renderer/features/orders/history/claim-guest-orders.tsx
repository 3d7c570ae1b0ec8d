import { useMutation, useQuery } from '@tanstack/react-query';
import { Button, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { EmailProof } from '@shared/api/people/own-account';
import type { Message } from '@shared/api/rules/fields';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { http } from '@renderer/lib/http/http';
import { queryClient } from '@renderer/lib/http/query-client';
import { useUser } from '@renderer/lib/identity/session';
import { toast } from '@renderer/lib/state/toast';
import { required } from '@renderer/ui/forms/form-rules';
import { ShopForm } from '@renderer/ui/forms/shop-form';
import { Panel } from '@renderer/ui/layout/panel';

const PATH = '/api/account/email-proof';

/** Shown to every account that has not proved its address, so that it tells nobody whether there are such orders. */
export function ClaimGuestOrders(): ReactNode {
  const { sendsMail } = useShop();
  const email = useUser()?.email ?? '';
  const mailedCode = useSearchParams()[0].get('code') ?? '';
  const [wasAsked, setWasAsked] = useState(false);
  const proof = useQuery({
    queryKey: ['email-proof', email],
    queryFn: async () => (await http.get<EmailProof>(PATH)).data,
    enabled: sendsMail,
  });
  const ask = useMutation({
    mutationFn: () => http.post<Message>(`${PATH}/code`),
    onSuccess({ data }) {
      setWasAsked(true);
      toast.success(data.message);
    },
  });
  const prove = useMutation({
    mutationFn: (body: { code: string }) => http.post(PATH, body),
    async onSuccess() {
      await queryClient.invalidateQueries();
      toast.success(t('Your e-mail address is confirmed'));
    },
  });
  if (proof.data?.isProven !== false) return null;

  const hasCode = wasAsked || mailedCode !== '';
  return (
    <Panel title={t('Have you ordered as a guest?')}>
      <p>
        {t('Confirm that {email} is yours, and any such orders will be listed here.', { email })}
      </p>
      {hasCode && (
        <ShopForm<{ code: string }>
          key={mailedCode}
          name="email-proof"
          initialValues={{ code: mailedCode }}
          onFinish={(values) => prove.mutate(values)}
        >
          <Form.Item
            name="code"
            label={t('Code')}
            extra={t('From our email. It works for {minutes} minutes.', {
              minutes: LIMITS.resetCodeMinutes,
            })}
            rules={[required(t('Please enter the code'))]}
          >
            <Input
              autoFocus
              autoComplete="one-time-code"
              autoCapitalize="characters"
              spellCheck={false}
              style={{ maxWidth: 240 }}
            />
          </Form.Item>
          <div className="cluster">
            <Button type="primary" htmlType="submit" loading={prove.isPending}>
              {t('Confirm my address')}
            </Button>
            <Button loading={ask.isPending} onClick={() => ask.mutate()}>
              {t('Send a new code')}
            </Button>
          </div>
        </ShopForm>
      )}
      {!hasCode && (
        <div>
          <Button loading={ask.isPending} onClick={() => ask.mutate()}>
            {t('Send me a code')}
          </Button>
        </div>
      )}
    </Panel>
  );
}
