import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { SetupAnswer } from '@shared/api/people/recovery';
import type { Setup } from '@shared/api/store/settings';
import type { IssuedCode } from '@renderer/entities/account/recovery-code-view';
import { http } from '@renderer/lib/http/http';
import { queryClient } from '@renderer/lib/http/query-client';
import { setUser } from '@renderer/lib/identity/session';
import { chosenLanguage, storeLocale } from '@renderer/lib/language/choices';
import { createStore } from '@renderer/lib/state/store';
import { typedValues } from './setup-values';

/** It is told only once, and must outlast the screen, which the new shop's locale draws anew. */
export const issuedCode = createStore<IssuedCode | null>(null);

export function useSetUp(): UseMutationResult<SetupAnswer, Error, Setup> {
  return useMutation({
    mutationFn: async (setup) => (await http.post<SetupAnswer>('/api/setup', setup)).data,
    // The request holds a password.
    gcTime: 0,
    async onSuccess({ recoveryCode, ...admin }, { shop: { language = 'en', country = null } }) {
      issuedCode.set({ recoveryCode, email: admin.email });
      typedValues.set(null);
      storeLocale.set({ language, country });
      chosenLanguage.set(null);
      await setUser(admin);
      await queryClient.invalidateQueries();
    },
  });
}
