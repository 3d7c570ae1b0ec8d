// Vendure as it is measured. Its packages come from the folder that install.ts fills.
import { createReadStream } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const [packagesDir, dataDir, password, stage] = process.argv.slice(2);
const vendure = createRequire(join(packagesDir, 'package.json'))('@vendure/core');

const app = await vendure.bootstrap({
  apiOptions: { hostname: '127.0.0.1', port: 0 },
  authOptions: {
    tokenMethod: 'bearer',
    requireVerification: false,
    superadminCredentials: { identifier: 'admin', password },
  },
  dbConnectionOptions: {
    type: 'better-sqlite3',
    database: join(dataDir, 'vendure.sqlite'),
    // With this driver's defaults, a commit then does not wait for the disk. Shopdesk's do.
    enableWAL: true,
    synchronize: stage === 'empty',
  },
  paymentOptions: { paymentMethodHandlers: [vendure.dummyPaymentHandler] },
  logger: new vendure.DefaultLogger({ level: vendure.LogLevel.Error }),
  // The buffer is never flushed, so neither the importer's index jobs nor a sale's are run.
  plugins: [vendure.DefaultSearchPlugin.init({ bufferUpdates: true, indexStockStatus: true })],
});
// There is no worker.
await app.get(vendure.JobQueueService).start();

const ANSWERS = {
  populate: (data) => app.get(vendure.Populator).populateInitialData(data),

  async import(path) {
    const context = await app.get(vendure.RequestContextService).create({ apiType: 'admin' });
    let outcome;
    await app
      .get(vendure.Importer)
      .parseAndImport(createReadStream(path), context)
      .forEach((progress) => (outcome = progress));
    const job = await app.get(vendure.SearchService).reindex(context);
    const jobs = app.get(vendure.ConfigService).jobQueueOptions.jobQueueStrategy;
    while (!(await jobs.findOne(job.id)).isSettled) await sleep(20);
    return outcome.errors;
  },
};

process.on('message', async ({ question, detail }) => {
  if (question in ANSWERS) process.send({ answer: await ANSWERS[question](detail) });
});
console.log(await app.getUrl());
