import type { BufferedMetricUpdate, MetricsBuffer } from '@temporalio/worker';
import { counter, gauge, histogramMs } from './metrics.js';

export const taskQueuePollers = gauge(
  'rewards_task_queue_pollers',
  'Workers that poll a Temporal task queue and are of the version to which it sends new tasks.',
  ['task_queue', 'task_type'],
);

/** The registry wants a metric's labels before its first value, and the SDK gives some of them only now and then. */
const LABELS = [
  'namespace',
  'task_queue',
  'workflow_type',
  'activity_type',
  'worker_type',
  'poller_type',
  'operation',
  'status_code',
  'failure_reason',
];

const DRAIN_EVERY_MS = 1000;

type Recorder = (labels: Record<string, string>, value: number) => void;

const recorders = new Map<string, Recorder>();

function recorderOf({
  name,
  kind,
  description,
}: Pick<BufferedMetricUpdate['metric'], 'name' | 'kind' | 'description'>): Recorder {
  const recorder = recorders.get(name) ?? declare(name, kind, description?.trim() || name);
  recorders.set(name, recorder);
  return recorder;
}

function declare(name: string, kind: BufferedMetricUpdate['metric']['kind'], help: string): Recorder {
  if (kind === 'counter') {
    const metric = counter(name, help, LABELS);
    return (labels, value) => metric.inc(labels, value);
  }
  if (kind === 'gauge') {
    const metric = gauge(name, help, LABELS);
    return (labels, value) => metric.set(labels, value);
  }
  const metric = histogramMs(name, help, LABELS);
  return (labels, value) => metric.observe(labels, value);
}

// The alerts read these three. The others are declared when the SDK first reports them.
recorderOf({ name: 'temporal_workflow_task_execution_failed', kind: 'counter', description: 'Failed workflow tasks.' });
recorderOf({ name: 'temporal_workflow_failed', kind: 'counter', description: 'Failed workflows.' });
recorderOf({ name: 'temporal_request_failure', kind: 'counter', description: 'Failed requests to Temporal.' });

/** Copies what the SDK measures to `/metrics`, under the SDK's own names, for as long as the process runs. */
export function exportSdkMetrics(buffer: MetricsBuffer): void {
  setInterval(() => {
    for (const { metric, attributes, value } of buffer.retrieveUpdates()) {
      const labels: Record<string, string> = {};
      for (const name of LABELS) if (name in attributes) labels[name] = String(attributes[name]);
      recorderOf(metric)(labels, value);
    }
  }, DRAIN_EVERY_MS).unref();
}
