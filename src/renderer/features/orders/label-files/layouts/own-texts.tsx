import { AutoComplete, Form, Input } from 'antd';
import type { ReactNode } from 'react';
import {
  isContractField,
  SENDER_FIELDS,
  type LabelColumn,
  type LabelField,
} from '@shared/api/delivery/labels';
import { LIMITS } from '@shared/api/rules/limits';
import { say, t } from '@shared/words/say';
import { required } from '@renderer/ui/forms/form-rules';
import { FIELD_NAMES } from './layout-words';
import styles from './layouts.module.css';

/* eslint-disable words/no-bare-text -- DHL's names for its products. */
const PRODUCTS = {
  text: { V01PAK: 'DHL Paket', V62KP: 'DHL Kleinpaket' },
  textAbroad: {
    V53WPAK: 'DHL Paket International',
    V54EPAK: 'DHL Europaket',
    V66WPI: 'Warenpost International',
  },
};
/* eslint-enable words/no-bare-text */

const productOptions = (where: keyof typeof PRODUCTS): { value: string; label: string }[] =>
  Object.entries(PRODUCTS[where]).map(([value, name]) => ({ value, label: `${value} · ${name}` }));

/** Asks for the sender and the contract, where the layout's columns need them. */
export function OwnTexts(): ReactNode {
  const columns = Form.useWatch<LabelColumn[] | undefined>('columns') ?? [];
  const placed = columns.map(({ field }, place) => ({ field, place }));
  const senders = placed.filter(({ field }) => SENDER_FIELDS.some((one) => one === field));
  const contract = placed.filter(({ field }) => isContractField(field));
  const rules = [required(t('Please fill this in'))];
  const inputOf = (field: LabelField, where: keyof typeof PRODUCTS): ReactNode =>
    field === 'dhlProduct' ? <AutoComplete options={productOptions(where)} /> : <Input />;

  return (
    <>
      <div className={styles.fields}>
        {senders.map(({ field, place }) => (
          <Form.Item
            key={place}
            name={['columns', place, 'text']}
            label={say(FIELD_NAMES[field])}
            rules={rules}
          >
            <Input maxLength={LIMITS.nameLength} />
          </Form.Item>
        ))}
      </div>
      {contract.map(({ field, place }) => {
        const [name, isBilling] = [FIELD_NAMES[field], field === 'dhlBillingNumber'];
        return (
          <div key={place} className={styles.pairs}>
            <Form.Item
              name={['columns', place, 'text']}
              label={say(name)}
              extra={isBilling && t('14 characters, from your contract with DHL.')}
              rules={rules}
            >
              {inputOf(field, 'text')}
            </Form.Item>
            <Form.Item
              name={['columns', place, 'textAbroad']}
              label={t('{name} for abroad', { name })}
              extra={isBilling && t('Without it, orders for abroad are left out.')}
            >
              {inputOf(field, 'textAbroad')}
            </Form.Item>
          </div>
        );
      })}
    </>
  );
}
