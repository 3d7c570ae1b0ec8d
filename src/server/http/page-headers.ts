import type { FastifyReply } from 'fastify';
import type { Page, WrittenPage } from '../db/paging';

/** Puts a page's count and next link in the headers, and gives its items for the body. */
export function withPageHeaders<Items>(
  reply: Pick<FastifyReply, 'header'> & { request: { url: string } },
  { items, total, nextCursor }: Omit<Page<never>, 'items'> & { items: Items },
): Items {
  reply.header('x-total-count', total);
  if (nextCursor) {
    const { pathname, searchParams } = new URL(reply.request.url, 'http://localhost');
    searchParams.delete('page');
    searchParams.set('cursor', nextCursor);
    reply.header('link', `<${pathname}?${searchParams.toString()}>; rel="next"`);
  }
  return items;
}

/** Fastify sends bytes as they are, so the route's schema only describes them. */
export const sendWrittenPage = (reply: FastifyReply, page: WrittenPage): FastifyReply =>
  reply.type('application/json; charset=utf-8').send(withPageHeaders(reply, page));
