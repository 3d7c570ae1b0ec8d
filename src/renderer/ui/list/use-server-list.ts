import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSearchParams } from 'react-router-dom';
import type { Topic } from '@shared/api/operations/live';
import { getPaged, type Paged } from '@renderer/lib/http/http';
import { withParams, type ParamChanges } from '@renderer/lib/state/url-params';
import { readListParams, type ListParams, type ListRules } from './list-params';

export interface ServerList<Row> {
  subject: string;
  rules: ListRules;
  params: ListParams;
  rows: UseQueryResult<Paged<Row>>;
  /** Goes back to the first page, unless the changes name another. */
  change: (changes: ParamChanges) => void;
}

interface ListSource extends ListRules {
  /** The start of the query key, by which changes to the subject refresh the list. */
  subject: string;
  /** Another topic whose changes refresh it. */
  alsoFollows?: Topic;
  path: string;
}

/** A list that the server pages, sorts and filters, with that state in the address. */
export function useServerList<Row>(source: ListSource): ServerList<Row> {
  const { subject, path, alsoFollows, ...rules } = source;
  const [searchParams, setSearchParams] = useSearchParams();
  const params = readListParams(searchParams, rules);
  const { filters, ...paging } = params;
  const rows = useQuery({
    queryKey: [subject, path, params],
    queryFn: () => getPaged<Row>(path, { ...paging, ...filters }),
    placeholderData: keepPreviousData,
    meta: { toastsError: true, alsoFollows },
  });
  const change = (changes: ParamChanges): void =>
    setSearchParams(withParams(searchParams, { page: 1, ...changes }));
  return { subject, rules, params, rows, change };
}
