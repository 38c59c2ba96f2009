import kafkajs from 'kafkajs';
import { randomUUID } from 'node:crypto';

// Reads a number of records with a bare consumer, and prints the seconds from its joining the group to the last of them.
// It is a process of its own, because the service's Kafka client patches kafkajs.

const [brokers = '', topic = '', records = ''] = process.argv.slice(2);
const kafka = new kafkajs.Kafka({ brokers: brokers.split(','), logLevel: kafkajs.logLevel.NOTHING });
const consumer = kafka.consumer({ groupId: randomUUID(), maxWaitTimeInMs: 50 });
let joinedAt = NaN;
let left = Number(records);

consumer.on(consumer.events.GROUP_JOIN, () => {
  joinedAt = performance.now();
});
await consumer.connect();
await consumer.subscribe({ topic, fromBeginning: true });
const endedAt = await new Promise<number>((resolve, reject) => {
  const eachBatch = ({ batch }: kafkajs.EachBatchPayload): Promise<void> => {
    left -= batch.messages.length;
    if (left <= 0) resolve(performance.now());
    return Promise.resolve();
  };
  consumer.run({ autoCommit: false, eachBatch }).catch(reject);
});
await consumer.disconnect();
process.stdout.write(String((endedAt - joinedAt) / 1000));
