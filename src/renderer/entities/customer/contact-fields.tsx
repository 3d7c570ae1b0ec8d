import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { NameField } from '@renderer/entities/account/account-fields';
import { EMAIL_FORM } from '@renderer/ui/forms/form-rules';

const optional = (label: string): string => t('{label} (optional)', { label });

/** Who a customer is, and how to reach them. Only the name is needed. */
export function ContactFields(): ReactNode {
  const plain = { autoComplete: 'off', maxLength: LIMITS.nameLength };
  return (
    <>
      <NameField autoComplete="off" autoFocus />
      <div className="field-row">
        <Form.Item name="email" label={optional(t('Email'))} rules={[EMAIL_FORM]}>
          <Input {...plain} inputMode="email" spellCheck={false} maxLength={LIMITS.emailLength} />
        </Form.Item>
        <Form.Item name="phone" label={optional(t('Phone'))}>
          <Input {...plain} type="tel" />
        </Form.Item>
      </div>
      <div className="field-row">
        <Form.Item name="company" label={optional(t('Company'))}>
          <Input {...plain} />
        </Form.Item>
        <Form.Item name="taxNumber" label={optional(t('Tax number'))}>
          <Input {...plain} />
        </Form.Item>
      </div>
    </>
  );
}
