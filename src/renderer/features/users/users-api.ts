import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { User, UserListQuery, UserUpdate } from '@shared/schemas/users';
import { http } from '@renderer/api/http';
import { LOAD_ONCE, queryClient } from '@renderer/api/query-client';
import { yesNoFilter } from '@renderer/list/list-params';
import { useServerList, type ServerList } from '@renderer/list/use-server-list';
import { toast } from '@renderer/state/toast';

const SORTS: UserListQuery['sort'][] = ['name', 'email'];
const FILTERS = [yesNoFilter('isAdmin', 'Role', 'Admins', 'Not admins')];

const pathOf = (id: string): string => `/api/users/${encodeURIComponent(id)}`;

/** This includes the signed-in user, who may be the one that changed. */
const refreshUsers = (): Promise<void> => queryClient.invalidateQueries({ queryKey: ['users'] });

export function useUserList(): ServerList<User> {
  return useServerList({
    subject: 'users',
    path: '/api/users/all',
    sorts: SORTS,
    filters: FILTERS,
  });
}

export function useUserToEdit(id: string): UseQueryResult<User> {
  return useQuery({
    ...LOAD_ONCE,
    queryKey: ['user-form', id],
    queryFn: async () => (await http.get<User>(pathOf(id))).data,
    meta: { toastsError: true },
  });
}

export function useUpdateUser(id: string): UseMutationResult<unknown, Error, UserUpdate> {
  return useMutation({
    // The body repeats the id, as the classic client's does.
    mutationFn: (update) => http.put(pathOf(id), { id, ...update }),
    onSuccess() {
      toast.success('User updated successfully');
      return refreshUsers();
    },
  });
}

export function useDeleteUser(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => http.delete(pathOf(id)),
    onSuccess() {
      toast.success('User deleted successfully');
      return refreshUsers();
    },
  });
}
