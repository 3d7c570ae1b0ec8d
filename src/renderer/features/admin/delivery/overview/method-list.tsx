import { DeleteOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button, Switch } from 'antd';
import type { ReactNode } from 'react';
import type { DeliveryMethod } from '@shared/api/delivery/methods';
import { nameMethod } from '@shared/orders/word-delivery';
import { t } from '@shared/words/say';
import { useShop } from '@renderer/entities/shop/shop-api';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';
import { StatusBadge } from '@renderer/ui/feedback/status-badge';
import styles from '../delivery.module.css';
import { sumUpMethod } from '../methods/word-method';
import { deleteMethod, updateMethod } from '../setup-api';

interface MethodListProps {
  methods: DeliveryMethod[];
  /** Said in place of an empty list. */
  empty: string;
  onEdit: (method: DeliveryMethod) => void;
}

export function MethodList({ methods, empty, onEdit }: MethodListProps): ReactNode {
  if (methods.length === 0) return <p className="muted">{empty}</p>;
  return (
    <ul>
      {methods.map((method) => (
        <MethodRow key={method._id} method={method} onEdit={() => onEdit(method)} />
      ))}
    </ul>
  );
}

function MethodRow({ method, onEdit }: { method: DeliveryMethod; onEdit: () => void }): ReactNode {
  const shop = useShop();
  const confirm = useConfirm();
  const name = nameMethod(method);
  const switching = useMutation({
    mutationFn: (isOffered: boolean) => updateMethod(method._id, { isOffered }),
  });
  const deleting = useMutation({ mutationFn: deleteMethod });
  const askToDelete = (): void =>
    confirm({
      title: t('Delete {name}?', { name }),
      content: t('Orders that were placed with it stay as they are. To pause it, switch it off.'),
      okText: t('Delete'),
      isDestructive: true,
      onConfirm: () => deleting.mutate(method),
    });
  return (
    <li className={styles.row}>
      <div>
        <strong dir="auto">{name}</strong>{' '}
        {!method.isOffered && <StatusBadge tone="neutral">{t('Off')}</StatusBadge>}
        <p className="muted small">{sumUpMethod(method, shop)}</p>
      </div>
      <div className="cluster">
        <Switch
          aria-label={t('Offer {name} at checkout', { name })}
          checked={method.isOffered}
          loading={switching.isPending}
          onChange={(isOffered) => switching.mutate(isOffered)}
        />
        <Button size="small" aria-label={t('Edit {name}', { name })} onClick={onEdit}>
          {t('Edit')}
        </Button>
        <Button
          size="small"
          icon={<DeleteOutlined aria-hidden />}
          aria-label={t('Delete {name}', { name })}
          loading={deleting.isPending}
          onClick={askToDelete}
        />
      </div>
    </li>
  );
}
