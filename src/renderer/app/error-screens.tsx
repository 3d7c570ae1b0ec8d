import { CompassOutlined, WarningOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { EmptyState } from '@renderer/components/empty-state';
import { LinkButton } from '@renderer/components/link-button';
import { WindowTitle } from '@renderer/components/page';

export function NotFoundScreen(): ReactNode {
  return (
    <>
      <WindowTitle title="Page not found" />
      <EmptyState
        isWholeScreen
        icon={<CompassOutlined />}
        title="Page not found"
        action={
          <LinkButton to="/" type="primary">
            Go Shopping
          </LinkButton>
        }
      >
        There is nothing at this address. The link may be old or mistyped.
      </EmptyState>
    </>
  );
}

/** Shown when a screen throws, or its code cannot be fetched after an update. */
export function CrashScreen(): ReactNode {
  return (
    <EmptyState
      isWholeScreen
      icon={<WarningOutlined />}
      title="Something went wrong"
      action={
        <Button type="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      }
    >
      This screen could not be shown. Your cart is safe, and reloading usually helps.
    </EmptyState>
  );
}
