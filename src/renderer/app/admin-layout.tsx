import type { ReactNode } from 'react';
import { NavLink, Outlet } from 'react-router-dom';
import styles from './admin-layout.module.css';

export const ADMIN_SECTIONS = [
  { label: 'Dashboard', path: '/admin/dashboard' },
  { label: 'Products', path: '/admin/productlist' },
  { label: 'Orders', path: '/admin/orderlist' },
  { label: 'Users', path: '/admin/userlist' },
  { label: 'Settings', path: '/admin/settings' },
];

/** Keeps every part of the back office one click from the others. */
export function AdminLayout(): ReactNode {
  return (
    <>
      <nav className={styles.tabs} aria-label="Back office">
        {ADMIN_SECTIONS.map(({ label, path }) => (
          <NavLink key={path} to={path}>
            {label}
          </NavLink>
        ))}
      </nav>
      <Outlet />
    </>
  );
}
