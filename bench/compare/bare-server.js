// The most that Fastify can do here: one route that answers from memory with Shopdesk's bytes.
import Fastify from 'fastify';

const [shopUrl] = process.argv.slice(2);
const answers = new Map();

async function learn({ url, headers: { authorization } }) {
  const response = await fetch(shopUrl + url, { headers: authorization ? { authorization } : {} });
  const kept = [...response.headers].filter(([name]) =>
    /^(content-type|x-total-count)$/.test(name),
  );
  const answer = {
    headers: Object.fromEntries(kept),
    body: Buffer.from(await response.arrayBuffer()),
  };
  answers.set(url, answer);
  return answer;
}

const app = Fastify();
app.get('/*', (request, reply) => {
  const send = ({ headers, body }) => reply.headers(headers).send(body);
  const known = answers.get(request.url);
  if (known) send(known);
  else learn(request).then(send, (error) => reply.send(error));
});
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
