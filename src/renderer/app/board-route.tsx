import type { ReactNode } from 'react';
import { TouchTheme } from '@renderer/device/touch-theme';
import { Board } from '@renderer/features/board/board';
import { DeviceGate } from './device-gate';

export default function BoardRoute(): ReactNode {
  return (
    <TouchTheme>
      <DeviceGate path="/board">
        <Board />
      </DeviceGate>
    </TouchTheme>
  );
}
