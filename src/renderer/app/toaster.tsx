import { notification } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { useStore } from '@renderer/state/store';
import { latestToast } from '@renderer/state/toast';

const SETTINGS = {
  placement: 'topRight',
  // Below the header, whose menus it would otherwise cover.
  top: 72,
  duration: 5,
  maxCount: 1,
  stack: false,
} as const;

export function Toaster(): ReactNode {
  const [notices, holder] = notification.useNotification(SETTINGS);
  const toast = useStore(latestToast);
  useEffect(() => {
    if (toast) notices.open({ type: toast.type, title: toast.text });
  }, [notices, toast]);
  return holder;
}
