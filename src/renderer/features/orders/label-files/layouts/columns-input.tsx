import { ArrowUpOutlined, DeleteOutlined } from '@ant-design/icons';
import { Button, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import type { LabelColumn, LabelField } from '@shared/api/delivery/labels';
import { LIMITS } from '@shared/api/rules/limits';
import { t } from '@shared/words/say';
import { FIELD_NAMES, optionsOf } from './layout-words';
import styles from './layouts.module.css';

const EMPTY: LabelColumn = { heading: '', field: 'text', text: '', textAbroad: '', longest: null };

interface ColumnsInputProps {
  value?: LabelColumn[];
  onChange?: (columns: LabelColumn[]) => void;
}

/** Each column's heading, and what it holds. */
export function ColumnsInput({ value: columns = [], onChange }: ColumnsInputProps): ReactNode {
  const options = optionsOf(FIELD_NAMES);
  const replace = (place: number, count: number, ...others: LabelColumn[]): void =>
    onChange?.(columns.toSpliced(place, count, ...others));

  return (
    <>
      <ol className={styles.columns} aria-label={t('Columns')}>
        {columns.map((column, place) => {
          const [number, before] = [place + 1, columns[place - 1]];
          const change = (changes: Partial<LabelColumn>): void =>
            replace(place, 1, { ...column, ...changes });
          return (
            <li key={place}>
              <Input
                aria-label={t('Heading of column {number}', { number })}
                maxLength={LIMITS.nameLength}
                value={column.heading}
                onChange={({ target }) => change({ heading: target.value })}
              />
              <Select<LabelField>
                aria-label={t('What column {number} holds', { number })}
                options={options}
                popupMatchSelectWidth={false}
                showSearch={{ optionFilterProp: 'label' }}
                value={column.field}
                onChange={(field) => change({ field, text: '', textAbroad: '' })}
              />
              {column.field === 'text' && (
                <Input
                  aria-label={t('Text of column {number}', { number })}
                  placeholder={t('Empty')}
                  maxLength={LIMITS.nameLength}
                  value={column.text}
                  onChange={({ target }) => change({ text: target.value })}
                />
              )}
              <Button
                type="text"
                icon={<ArrowUpOutlined aria-hidden />}
                aria-label={t('Move column {number} up', { number })}
                disabled={!before}
                onClick={() => before && replace(place - 1, 2, column, before)}
              />
              <Button
                type="text"
                icon={<DeleteOutlined aria-hidden />}
                aria-label={t('Remove column {number}', { number })}
                disabled={columns.length === 1}
                onClick={() => replace(place, 1)}
              />
            </li>
          );
        })}
      </ol>
      <Button
        disabled={columns.length >= LIMITS.labelColumns}
        onClick={() => replace(columns.length, 0, EMPTY)}
      >
        {t('Add a column')}
      </Button>
    </>
  );
}
