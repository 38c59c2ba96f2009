import {
  context,
  defaultTextMapGetter,
  defaultTextMapSetter,
  ROOT_CONTEXT,
  SpanStatusCode,
  trace,
  type SpanOptions,
} from '@opentelemetry/api';
import { W3CTraceContextPropagator } from '@opentelemetry/core';
import { errorCode } from './error-code.js';

const tracer = trace.getTracer('pin-rewards');
const propagator = new W3CTraceContextPropagator();

/**
 * Runs `action` in a span under `traceparent`, or under the active span. The action gets the `traceparent` to pass on.
 * With no exporter that is the one that came in, so the caller's trace still reaches our consumers.
 */
export function inSpan<T>(
  name: string,
  { traceparent, ...options }: SpanOptions & { traceparent?: string | null },
  action: (traceparent: string | undefined) => Promise<T>,
): Promise<T> {
  const parent = traceparent
    ? propagator.extract(ROOT_CONTEXT, { traceparent }, defaultTextMapGetter)
    : context.active();
  return tracer.startActiveSpan(name, options, parent, async (span) => {
    const carrier: { traceparent?: string } = {};
    propagator.inject(trace.setSpan(parent, span), carrier, defaultTextMapSetter);
    try {
      return await action(carrier.traceparent);
    } catch (error) {
      span.setStatus({ code: SpanStatusCode.ERROR, message: errorCode(error) });
      throw error;
    } finally {
      span.end();
    }
  });
}

/** Exports spans over OTLP/HTTP, as the standard `OTEL_*` variables say. Returns the function that flushes and stops. */
export async function exportSpans(): Promise<() => Promise<void>> {
  const [{ NodeTracerProvider, BatchSpanProcessor }, { OTLPTraceExporter }, resources] = await Promise.all([
    import('@opentelemetry/sdk-trace-node'),
    import('@opentelemetry/exporter-trace-otlp-http'),
    import('@opentelemetry/resources'),
  ]);
  const provider = new NodeTracerProvider({
    resource: resources
      .resourceFromAttributes({ 'service.name': 'pin-rewards' })
      .merge(resources.detectResources({ detectors: [resources.envDetector] })),
    spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())],
  });
  provider.register();
  return () => provider.shutdown();
}
