import type { ReactNode } from 'react';
import { Outlet, useLocation, useSearchParams } from 'react-router-dom';
import { guest } from '@renderer/entities/cart/cart';
import { useShop } from '@renderer/entities/shop/shop-api';
import { useUser } from '@renderer/lib/identity/session';
import { Redirect } from '@renderer/lib/navigation/redirect';
import { signInRoute, WORKSPACE_ROUTE } from '@renderer/lib/navigation/route-to';
import { useStore } from '@renderer/lib/state/store';

export function RequireUser(): ReactNode {
  const user = useUser();
  const { pathname, search } = useLocation();
  if (!user) return <Redirect to={signInRoute(pathname + search)} />;
  // The key keeps one user's half-filled form from the next.
  return <Outlet key={user._id} />;
}

/** Checkout's steps are open to guests too, once they have said who they are. */
export function RequireShopper(): ReactNode {
  const user = useUser();
  const { allowsGuests } = useShop();
  return useStore(guest) && allowsGuests && !user ? <Outlet /> : <RequireUser />;
}

export function RequireStaff(): ReactNode {
  const user = useUser();
  // No way back is given: sign-in would send a signed-in customer straight here again.
  return user?.role === 'customer' ? <Redirect to="/signin" /> : <RequireUser />;
}

/** Inside the workspace, which staff need not leave. */
export function RequireAdmin(): ReactNode {
  return useUser()?.isAdmin ? <Outlet /> : <Redirect to={WORKSPACE_ROUTE} />;
}

interface VisitorsOnlyProps {
  mayRedirectTo: (target: string) => boolean;
}

/** Sends whoever is signed in, or has just signed in, on to the route in `redirect`, or else home. */
export function VisitorsOnly({ mayRedirectTo }: VisitorsOnlyProps): ReactNode {
  const user = useUser();
  const [params] = useSearchParams();
  if (!user) return <Outlet />;
  const target = params.get('redirect');
  const home = user.role === 'customer' ? '/' : WORKSPACE_ROUTE;
  return <Redirect to={target && mayRedirectTo(target) ? target : home} />;
}
