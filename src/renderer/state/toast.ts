import { createStore } from './store';

interface Toast {
  type: 'success' | 'error';
  text: string;
}

/** There is one toast at a time: the next replaces it. */
export const latestToast = createStore<Toast | null>(null);

export const toast = {
  success: (text: string): void => latestToast.set({ type: 'success', text }),
  error: (text: string): void => latestToast.set({ type: 'error', text }),
  failure: (error: Error): void => toast.error(error.message),
};
