import type { ReactNode } from 'react';
import { LinkButton } from '@renderer/components/link-button';
import { ShelfLabelsButton } from '@renderer/features/paper/shelf-labels-button';
import { ProductListScreen } from '@renderer/features/products/table/product-list-screen';
import { useUser } from '@renderer/session/session';

/** Joins the products table to the other features that work on products. */
export default function ProductsRoute(): ReactNode {
  const isAdmin = useUser()?.isAdmin;
  return (
    <ProductListScreen
      tools={
        isAdmin && (
          <>
            <LinkButton to="/admin/import">Import</LinkButton>
            <LinkButton to="/admin/pictures">Pictures</LinkButton>
          </>
        )
      }
      selectionTools={(ids) => <ShelfLabelsButton ids={ids} />}
    />
  );
}
