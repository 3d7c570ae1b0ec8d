import { SearchOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useCategories } from '@renderer/api/categories';
import { EmptyState } from '@renderer/components/empty-state';
import { LinkButton } from '@renderer/components/link-button';
import { Page } from '@renderer/components/page';
import { countOf } from '@renderer/components/product-text';
import { readPage } from '@renderer/state/url-params';
import { useProductList, type Search } from './catalogue-api';
import { CategoryLinks } from './category-links';
import { ProductGrid } from './product-grid';
import { SearchBox } from './search-box';
import { ALL } from './search-path';
import styles from './search-screen.module.css';

function titleOf({ query, category }: Search): string {
  if (query === ALL) return category === ALL ? 'All Products' : category;
  return category === ALL ? `Results for “${query}”` : `Results for “${query}” in ${category}`;
}

export function SearchScreen(): ReactNode {
  const [params] = useSearchParams();
  const search = { query: params.get('query') || ALL, category: params.get('category') || ALL };
  const products = useProductList(readPage(params), search);
  const { data: categories = [] } = useCategories();

  const nothingFound = (
    <EmptyState
      icon={<SearchOutlined />}
      title="No Products were Found"
      action={<LinkButton to="/search">Show all products</LinkButton>}
    >
      Check the spelling, or try fewer words or another department.
    </EmptyState>
  );
  return (
    <Page
      title={titleOf(search)}
      actions={
        <span className="muted" role="status">
          {products.data && countOf(products.data.total, 'product')}
        </span>
      }
    >
      <div className={styles.layout}>
        <div className="stack">
          <SearchBox query={search.query === ALL ? '' : search.query} />
          <nav className={styles.departments} aria-label="Department">
            <h2>Department</h2>
            <CategoryLinks categories={categories} search={search} layout="adaptive" />
          </nav>
        </div>
        <div className={styles.results}>
          <ProductGrid products={products} columns={3} empty={nothingFound} />
        </div>
      </div>
    </Page>
  );
}
