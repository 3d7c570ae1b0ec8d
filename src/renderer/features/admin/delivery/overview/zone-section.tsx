import { DeleteOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button } from 'antd';
import { useId, type ReactNode } from 'react';
import type { DeliveryMethod } from '@shared/api/delivery/methods';
import type { Zone } from '@shared/api/delivery/zones';
import { say, t } from '@shared/words/say';
import { useConfirm } from '@renderer/ui/dialogs/use-confirm';
import styles from '../delivery.module.css';
import { ADD_METHOD } from '../methods/method-dialog';
import { newMethod, type MethodValues } from '../methods/method-values';
import { deleteZone } from '../setup-api';
import { nameZone, wordArea, wordTax } from '@renderer/entities/delivery/word-zone';
import { MethodList } from './method-list';

interface ZoneSectionProps {
  zone: Zone;
  /** Its shipping. */
  methods: DeliveryMethod[];
  onEdit: () => void;
  onOpenMethod: (method: MethodValues) => void;
}

export function ZoneSection({ zone, methods, onEdit, onOpenMethod }: ZoneSectionProps): ReactNode {
  const titleId = useId();
  const confirm = useConfirm();
  const name = nameZone(zone);
  const deleting = useMutation({ mutationFn: deleteZone });
  const askToDelete = (): void =>
    confirm({
      title: t('Delete {name}?', { name }),
      content: t('Orders that went there stay as they are.'),
      okText: t('Delete'),
      isDestructive: true,
      onConfirm: () => deleting.mutate(zone),
    });
  const facts = [zone.name && wordArea(zone), zone.tax && wordTax(zone.tax)].filter(Boolean);
  return (
    <div role="group" aria-labelledby={titleId} className={styles.zone}>
      <div className={styles.row}>
        <div>
          <h3 id={titleId} dir="auto">
            {name}
          </h3>
          {facts.length > 0 && <p className="muted small">{facts.join(' · ')}</p>}
        </div>
        <div className="cluster">
          <Button size="small" onClick={() => onOpenMethod(newMethod('ship', null, zone._id))}>
            {say(ADD_METHOD.ship)}
          </Button>
          <Button size="small" onClick={onEdit}>
            {t('Edit zone')}
          </Button>
          {methods.length === 0 && (
            <Button
              size="small"
              icon={<DeleteOutlined aria-hidden />}
              aria-label={t('Delete {name}', { name })}
              loading={deleting.isPending}
              onClick={askToDelete}
            />
          )}
        </div>
      </div>
      <MethodList
        methods={methods}
        empty={t('This zone has no shipping of its own yet.')}
        onEdit={onOpenMethod}
      />
    </div>
  );
}
