import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Search } from './catalogue-api';
import styles from './category-links.module.css';
import { ALL, searchPath } from './search-path';

interface CategoryLinksProps {
  categories: string[];
  /** The search that the links narrow. Its category is marked. */
  search?: Search;
  /** A row scrolls sideways; `adaptive` is a row only on a small screen. */
  layout?: 'column' | 'row' | 'adaptive';
  onFollow?: () => void;
}

export function CategoryLinks(props: CategoryLinksProps): ReactNode {
  const { categories, search, layout = 'column', onFollow } = props;
  return (
    <ul className={styles.links} data-layout={layout}>
      {(search ? [ALL, ...categories] : categories).map((category, position) => (
        <li key={position}>
          <Link
            to={searchPath({ query: search?.query, category })}
            aria-current={category === search?.category}
            onClick={onFollow}
          >
            {category === ALL ? 'Any' : category}
          </Link>
        </li>
      ))}
    </ul>
  );
}
