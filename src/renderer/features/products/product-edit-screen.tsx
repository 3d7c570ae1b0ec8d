import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { BackLink } from '@renderer/components/back-link';
import { Page } from '@renderer/components/page';
import { describeOptions } from '@renderer/components/product-text';
import { QueryView } from '@renderer/components/query-view';
import { useWayBack } from '@renderer/list/use-way-back';
import { ProductForm } from './product-form';
import { useProductToEdit, useUpdateProduct } from './products-api';

export default function ProductEditScreen(): ReactNode {
  const { id = '' } = useParams();
  const navigate = useNavigate();
  const wayBack = useWayBack('/admin/productlist');
  const query = useProductToEdit(id);
  const update = useUpdateProduct(id);
  const options = describeOptions(query.data?.options ?? []);

  return (
    <Page
      title="Edit Product"
      subtitle={
        options && `${options}. Name, slug, brand, category and description apply to all variants.`
      }
      above={<BackLink to={wayBack} />}
    >
      <QueryView query={query}>
        {(product) => (
          <ProductForm
            key={id}
            product={product}
            // Also until the list opens: saving twice would move the stock twice.
            isSaving={update.isPending || update.isSuccess}
            onSave={(changes) =>
              update.mutate(changes, { onSuccess: () => void navigate(wayBack) })
            }
          />
        )}
      </QueryView>
    </Page>
  );
}
