import { useMutation } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { useLocation, useNavigate, type Location } from 'react-router';
import type { Message } from '@shared/api/rules/fields';
import type { Order } from '@shared/api/sales/orders';
import type { OrderLink, OrderLinkRequest } from '@shared/api/sales/payments';
import { t } from '@shared/words/say';
import { orderPath } from '@renderer/entities/order/orders-api';
import type { OrderActions } from '@renderer/entities/order/steps/more-menu';
import { useShop } from '@renderer/entities/shop/shop-api';
import { http } from '@renderer/lib/http/http';
import { toast } from '@renderer/lib/state/toast';
import { Dialog } from '@renderer/ui/dialogs/dialog';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';
import { CopyableText } from '@renderer/ui/display/copyable-text';

/** For a customer who pays from afar, or who has lost the link to their order. */
export function useLinkActions(order: Order): OrderActions {
  const ask = async (body: OrderLinkRequest): Promise<OrderLink> =>
    (await http.post<OrderLink>(`${orderPath(order._id)}/link`, body)).data;
  const make = useMutation({ mutationFn: () => ask({}), gcTime: 0 });
  const send = useMutation({
    mutationFn: () => ask({ send: true }),
    gcTime: 0,
    onSuccess() {
      toast.success(t('The link is on its way to {email}', { email: order.user.email }));
      make.reset();
    },
  });
  // A new order that is to be paid by link opens with it, once.
  const { pathname, state } = useLocation() as Location<{ showsLink?: boolean } | null>;
  const navigate = useNavigate();
  const showLink = make.mutate;
  useEffect(() => {
    if (!state?.showsLink) return;
    showLink();
    void navigate(pathname, { replace: true });
  }, [state, pathname, navigate, showLink]);
  const end = useMutation({
    mutationFn: () => http.delete<Message>(`${orderPath(order._id)}/link`),
    onSuccess: ({ data }) => toast.success(data.message),
  });
  const confirm = useConfirm();
  function askToEnd(): void {
    make.reset();
    confirm({
      title: t('End all links to order #{number}?', { number: order.number }),
      content: t('Those in earlier messages stop working too. You can then make a new one.'),
      okText: t('End all links'),
      isDestructive: true,
      onConfirm: () => end.mutate(),
    });
  }
  const canSend = useShop().sendsMail && order.user.email !== '' && !order.isSample;

  const choice = { label: t('Link for the customer'), run: () => make.mutate() };
  return {
    choices: order.customerId ? [choice] : [],
    dialog: make.data && (
      <Dialog
        title={t('Link to order #{number}', { number: order.number })}
        onCancel={make.reset}
        footer={
          <>
            <Button onClick={make.reset}>{t('Close')}</Button>
            {canSend && make.data.url && (
              <Button type="primary" loading={send.isPending} onClick={() => send.mutate()}>
                {t('Send by e-mail')}
              </Button>
            )}
          </>
        }
      >
        <div className="stack">
          <LinkToPassOn url={make.data.url} />
          <p className="cluster">
            <span className="muted">{t('Has a link reached the wrong person?')}</span>
            <Button size="small" danger onClick={askToEnd}>
              {t('End all links')}
            </Button>
          </p>
        </div>
      </Dialog>
    ),
  };
}

function LinkToPassOn({ url }: Pick<OrderLink, 'url'>): ReactNode {
  if (!url) {
    const title = t(
      'Customers cannot reach this shop. An admin gives it a public address in Settings.',
    );
    return <Alert type="warning" showIcon title={title} />;
  }
  return (
    <div className="stack">
      <p>
        {t('Whoever has this link can follow and pay the order, and cancel it while it is unpaid.')}
      </p>
      <CopyableText label={t('Link to the order')} text={url} />
    </div>
  );
}
