import type { ReactNode } from 'react';
import { commandIn } from '@renderer/scanning/command-codes';
import { ScanField } from '@renderer/scanning/scan-field';
import type { Outcome, ScanSession } from '@renderer/scanning/scan-session';

export function StockField({ session }: { session: ScanSession }): ReactNode {
  async function read(code: string, isTyped: boolean): Promise<Outcome> {
    const command = commandIn(code);
    if (command?.name === 'PICK') return session.pick(command.number);
    const products = await session.lookUp(code);
    const isName = products.length === 0 && isTyped;
    return session.offer(code, isName ? await session.search(code) : products);
  }
  return (
    <ScanField
      session={session}
      label="Scan, or type a product"
      onCode={(code, isTyped) => session.inTurn(() => read(code, isTyped))}
    />
  );
}
