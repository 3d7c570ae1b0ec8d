import { z } from 'zod';
import { productSelectionBody } from '@shared/api/catalogue/product-bulk';
import {
  productListQuery,
  staffProductSchema,
  suggestionQuery,
} from '@shared/api/catalogue/products';
import { goodsFactsSchema } from '@shared/api/delivery/goods';
import { lookupBody, selectedIdsSchema } from '@shared/api/rules/selection';
import { listCategories } from '@server/catalogue/products/find-products';
import type { SearchContext } from '@server/catalogue/search/live-index';
import type { Api } from '@server/platform/http/api';
import { withPageHeaders } from '@server/platform/http/lists/page-headers';
import { getGoodsFacts } from './goods-facts';
import { listBrands, listProducts, lookUpProducts } from './list-products';
import { selectedProductIds } from './product-filter';
import { suggestProducts } from './suggest-products';

const staffProducts = { 200: z.array(staffProductSchema) };

/** What the products table and the till read, drafts included. */
export function staffProductRoutes(app: Api, shop: SearchContext): void {
  const { read } = shop.db;

  app.get(
    '/api/products/all',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'List every product, variants and drafts included',
        querystring: productListQuery,
        response: staffProducts,
      },
    },
    async ({ query }, reply) => withPageHeaders(reply, await listProducts(shop, query)),
  );

  app.get(
    '/api/products/suggestions',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'The products that some words describe, down to the variant',
        querystring: suggestionQuery,
        response: staffProducts,
      },
    },
    async ({ query }, reply) => withPageHeaders(reply, await suggestProducts(shop, query)),
  );

  app.get(
    '/api/products/all/categories',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Every category, those of drafts included',
        response: { 200: z.array(z.string()) },
      },
    },
    () => listCategories(read, { withDrafts: true }),
  );

  app.get(
    '/api/products/all/brands',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Every brand, those of drafts included',
        response: { 200: z.array(z.string()) },
      },
    },
    () => listBrands(read),
  );

  app.get(
    '/api/products/all/delivery-facts',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'The tax rates in use, and how many products have no weight',
        response: { 200: goodsFactsSchema },
      },
    },
    () => getGoodsFacts(read),
  );

  app.post(
    '/api/products/lookup',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'Several products, in the order asked for',
        body: lookupBody,
        response: staffProducts,
      },
    },
    ({ body }) => lookUpProducts(read, body.ids),
  );

  app.post(
    '/api/products/selection',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'The ids of a selection, newest first for a filter',
        body: productSelectionBody,
        response: { 200: selectedIdsSchema },
      },
    },
    async ({ body }) => ({ ids: await selectedProductIds(shop, body) }),
  );
}
