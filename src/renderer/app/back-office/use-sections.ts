import { sectionsFor, waysOf, type SectionName } from '@shared/desktop/sections';
import { useShop } from '@renderer/entities/shop/shop-api';
import { useUser } from '@renderer/lib/identity/session';

/** The parts of the workspace that this user is offered in this store. */
export const useSections = (): SectionName[] => sectionsFor(useUser()?.role, waysOf(useShop()));
