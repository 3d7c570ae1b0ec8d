import type { ReactNode } from 'react';
import { MOD_KEY } from '@renderer/commands/use-shortcuts';
import styles from './desk.module.css';

const HINTS = [
  ['J K', 'move'],
  ['X', 'tick'],
  ['Enter', 'open'],
  ['/', 'search'],
  [`${MOD_KEY}A`, 'select all'],
  [`${MOD_KEY}K`, 'act or jump'],
  [`${MOD_KEY}Z`, 'undo'],
];

export function KeyHints(): ReactNode {
  return (
    <ul className={styles.hints} aria-label="Keyboard shortcuts">
      {HINTS.map(([keys, meaning]) => (
        <li key={keys}>
          <kbd>{keys}</kbd> {meaning}
        </li>
      ))}
    </ul>
  );
}
