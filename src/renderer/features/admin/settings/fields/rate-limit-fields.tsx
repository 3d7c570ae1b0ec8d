import { Form } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import type { RateLimit } from '@shared/api/store/settings';
import { t } from '@shared/words/say';
import { CountInput } from '@renderer/ui/forms/number-inputs';
import { Panel } from '@renderer/ui/layout/panel';

const fields = (): { name: RateLimit; label: string; extra: string }[] => [
  {
    name: 'signUpsPerHour',
    label: t('Sign-ups an hour'),
    extra: t('New accounts, and orders of guests.'),
  },
  {
    name: 'writesPerMinute',
    label: t('Changes a minute'),
    extra: t('Orders, reviews and sign-ins.'),
  },
  { name: 'readsPerMinute', label: t('Reads a minute'), extra: t('One page makes several.') },
];

export function RateLimitFields(): ReactNode {
  return (
    <Panel title={t('Rate limits')}>
      <p className="muted">
        {t(
          'The most that shoppers may ask of the shop from one network address, which a whole store can share. Staff and kiosks are never limited. Empty a field to turn its limit off.',
        )}
      </p>
      <div className="fields field-row">
        {fields().map(({ name, ...texts }) => (
          <Form.Item key={name} name={name} {...texts}>
            <CountInput
              min={1}
              max={LIMITS.rate}
              placeholder={t('No limit')}
              style={{ width: '100%' }}
            />
          </Form.Item>
        ))}
      </div>
    </Panel>
  );
}
