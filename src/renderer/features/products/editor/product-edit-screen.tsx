import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { BackLink } from '@renderer/components/back-link';
import { Page } from '@renderer/components/page';
import { QueryView } from '@renderer/components/query-view';
import { useWayBack } from '@renderer/list/use-way-back';
import { useFamilyOf } from './family-api';
import { ProductForm } from './product-form';

export default function ProductEditScreen(): ReactNode {
  const { id = '' } = useParams();
  const wayBack = useWayBack('/admin/productlist');
  const query = useFamilyOf(id);
  return (
    <Page title="Edit Product" above={<BackLink to={wayBack} />}>
      <QueryView query={query}>
        {(family) => <ProductForm key={id} family={family} variantId={id} wayBack={wayBack} />}
      </QueryView>
    </Page>
  );
}
