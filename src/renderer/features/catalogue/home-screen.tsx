import { ShopOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useCategories } from '@renderer/api/categories';
import { EmptyState } from '@renderer/components/empty-state';
import { LinkButton } from '@renderer/components/link-button';
import { WindowTitle } from '@renderer/components/page';
import { useUser } from '@renderer/session/session';
import { readPage } from '@renderer/state/url-params';
import { useProductList } from './catalogue-api';
import { CategoryLinks } from './category-links';
import { ProductGrid } from './product-grid';

export function HomeScreen(): ReactNode {
  const [params] = useSearchParams();
  const products = useProductList(readPage(params));
  const { data: categories = [] } = useCategories();
  return (
    <>
      <WindowTitle />
      <div className="stack">
        <h1>Recommended Products</h1>
        {categories.length > 1 && <CategoryLinks categories={categories} layout="row" />}
      </div>
      <ProductGrid products={products} columns={4} empty={<EmptyShelves />} />
    </>
  );
}

function EmptyShelves(): ReactNode {
  const isAdmin = useUser()?.isAdmin;
  const addProducts = (
    <LinkButton to="/admin/productlist" type="primary">
      Add products
    </LinkButton>
  );
  return (
    <EmptyState
      icon={<ShopOutlined />}
      title="The shelves are still empty"
      action={isAdmin && addProducts}
    >
      {isAdmin ? 'Products show here as soon as they have a price.' : 'Please come back soon.'}
    </EmptyState>
  );
}
