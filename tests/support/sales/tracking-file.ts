/** Sends a carrier's file. The options go in the query, as text. */
export function importFile(client, content, { seen = undefined, ...options } = {}) {
  const form = new FormData();
  form.append('file', new Blob([content]), 'parcels.csv');
  if (seen !== undefined) form.append('seen', seen);
  return client.post(`/api/orders/tracking-import?${new URLSearchParams(options)}`, form);
}
