import { cancellationSettings } from '../../src/app/settings/cancellation.js';
import { consumerSettings } from '../../src/app/settings/kafka.js';
import { startConsumer } from '../../src/ingest/consumer/consumer.js';
import { dealsHandler } from '../../src/ingest/deals/handler.js';
import { configureLog, log } from '../../src/telemetry/log.js';
import { dbos, plain } from './in-process.js';
import { bare, empty, skeleton, textbook } from './temporal.js';

// The process of one rival, named by its argument. It logs as much as the service does.

const RIVALS = { textbook, empty, bare, skeleton, plain, dbos };
export type RivalName = keyof typeof RIVALS;

configureLog('info', 1);
const { context, handler } = await RIVALS[process.argv[2] as RivalName](process.env);
await startConsumer({
  kafka: context.kafka,
  context,
  handler: { ...dealsHandler(context, cancellationSettings(process.env).group), ...handler },
  settings: consumerSettings(process.env),
});
log.info('service-started');
