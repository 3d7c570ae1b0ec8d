import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useLocation } from 'react-router-dom';
import { platform } from '@renderer/lib/platform/current';

/**
 * Null for a visitor who may not set the shop up. Apart from the rest of set-up, so that the shop's
 * first script does not carry its tables of countries and time zones.
 */
export function useSetupToken(): UseQueryResult<string | null> {
  const { search } = useLocation();
  return useQuery({
    queryKey: ['setup-token', search],
    queryFn: () => platform.getSetupToken(),
    gcTime: 0,
  });
}
