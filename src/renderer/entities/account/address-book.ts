import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { AddressBook, AddressBookUpdate } from '@shared/api/people/own-account';
import type { Address } from '@shared/api/sales/orders';
import { http } from '@renderer/lib/http/http';
import { queryClient } from '@renderer/lib/http/query-client';
import { useUser } from '@renderer/lib/identity/session';

const PATH = '/api/account/addresses';
const KEY = ['own-addresses'];

/** A guest's is empty. */
export function useAddressBook(): UseQueryResult<AddressBook> {
  const user = useUser();
  return useQuery({
    queryKey: [...KEY, user?._id],
    queryFn: async () => (user ? (await http.get<AddressBook>(PATH)).data : { addresses: [] }),
  });
}

/** After a refusal too, the screen then shows the book as it is. */
async function change(request: Promise<unknown>): Promise<void> {
  await request.finally(() => queryClient.invalidateQueries({ queryKey: KEY }));
}

export const addToBook = (address: Address): Promise<void> => change(http.post(PATH, address));

export const replaceBook = (update: AddressBookUpdate): Promise<void> =>
  change(http.put(PATH, update));
