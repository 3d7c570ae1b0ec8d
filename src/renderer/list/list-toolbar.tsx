import { Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { LIMITS } from '@shared/limits';
import { useDraft } from '@renderer/state/use-draft';
import styles from './list.module.css';
import type { ServerList } from './use-server-list';

interface ListToolbarProps {
  list: ServerList<unknown>;
  /** Says what the search looks at. */
  searchLabel: string;
}

export function ListToolbar({ list, searchLabel }: ListToolbarProps): ReactNode {
  const { rules, params, change } = list;
  const [text, setText] = useDraft(params.query ?? '');
  return (
    <div className={styles.toolbar}>
      <Input.Search
        className={styles.search}
        allowClear
        aria-label={searchLabel}
        placeholder={searchLabel}
        maxLength={LIMITS.searchLength}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onSearch={(query) => change({ query: query.trim() })}
      />
      {rules.filters.map(({ name, label, options }) => (
        <Select<string | undefined>
          key={name}
          className={styles.filter}
          allowClear
          virtual={false}
          aria-label={label}
          placeholder={label}
          options={options}
          popupMatchSelectWidth={false}
          value={params.filters[name]}
          onChange={(value) => change({ [name]: value })}
        />
      ))}
    </div>
  );
}
