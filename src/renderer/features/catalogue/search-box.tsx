import { SearchOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { LIMITS } from '@shared/limits';
import { useDraft } from '@renderer/state/use-draft';
import { searchPath } from './search-path';

interface SearchBoxProps {
  /** What has been searched for. The box follows it when it changes. */
  query?: string;
  onSearch?: () => void;
}

export function SearchBox({ query = '', onSearch }: SearchBoxProps): ReactNode {
  const navigate = useNavigate();
  const [text, setText] = useDraft(query);
  return (
    <form
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        void navigate(searchPath({ query: text.trim() }));
        onSearch?.();
      }}
    >
      <Input
        type="search"
        placeholder="search products..."
        aria-label="Search products"
        maxLength={LIMITS.searchLength}
        value={text}
        onChange={(event) => setText(event.target.value)}
        styles={{ root: { paddingBlock: 3, paddingRight: 3 } }}
        suffix={
          <Button
            type="text"
            size="small"
            htmlType="submit"
            aria-label="Search"
            icon={<SearchOutlined aria-hidden />}
          />
        }
      />
    </form>
  );
}
