import type { ReactNode } from 'react';
import { NavLink, Outlet } from 'react-router-dom';
import { isPaletteOpen } from '@renderer/commands/commands';
import { MOD_KEY } from '@renderer/commands/use-shortcuts';
import { useUser } from '@renderer/session/session';
import styles from './admin-layout.module.css';
import { sectionsFor } from './sections';

/** Keeps every part of the back office one click from the others. */
export function AdminLayout(): ReactNode {
  const user = useUser();
  return (
    <>
      <nav className={styles.tabs} aria-label="Back office">
        {sectionsFor(user).map(({ label, path }) => (
          <NavLink key={path} to={path}>
            {label}
          </NavLink>
        ))}
        <button type="button" className={styles.jump} onClick={() => isPaletteOpen.set(true)}>
          Jump to… <kbd>{MOD_KEY}K</kbd>
        </button>
      </nav>
      <Outlet />
    </>
  );
}
