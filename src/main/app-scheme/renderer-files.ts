import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';

// Also the list of what may be served at all.
const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

/** One file of the built renderer. Whatever lies outside its folder is not found. */
export async function readRendererFile(rendererDir: string, pathname: string): Promise<Response> {
  try {
    const path = join(rendererDir, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
    const contentType = CONTENT_TYPES[extname(path)];
    if (!contentType || !path.startsWith(join(rendererDir, sep))) return notFound();
    return new Response(await readFile(path), { headers: { 'content-type': contentType } });
  } catch {
    return notFound();
  }
}

function notFound(): Response {
  return new Response(null, { status: 404 });
}
