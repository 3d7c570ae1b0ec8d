import type { Computer, ComputerBridge } from '@shared/computer-bridge';

export interface ComputerProps {
  bridge: ComputerBridge;
  computer: Computer;
}
