import { paymentReport, type PaymentRequest } from '../contracts/provider.js';
import type { DepositStatus } from '../domain/deposit.js';

export interface Provider {
  url: URL;
  apiKey: string;
  callbackSecret: string;
  timeoutMs: number;
}

const MAX_ANSWER_BYTES = 64 * 1024;

/** The provider made no payment from this request. After a repeat that says nothing of the request before it. */
const NOT_TAKEN = [400, 422];

class ProviderError extends Error {
  override readonly name = 'ProviderError';

  constructor(readonly code: string) {
    super(code);
  }
}

/** Safe to repeat. If it throws, the payment may or may not have been made. */
export async function sendPayment(
  provider: Provider,
  payment: PaymentRequest,
  { repeat }: { repeat: boolean },
): Promise<DepositStatus> {
  const response = await call(provider, 'payments', {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'idempotency-key': payment.id },
    body: JSON.stringify(payment),
  });
  return !repeat && NOT_TAKEN.includes(response.status) ? 'FAILED' : statusIn(response, payment.id);
}

/** Null when the provider has never heard of the payment. */
export async function fetchPayment(provider: Provider, id: string): Promise<DepositStatus | null> {
  const response = await call(provider, `payments/${id}`, { method: 'GET' });
  return response.status === 404 ? null : statusIn(response, id);
}

interface Response {
  status: number;
  text: string;
}

async function call(
  { url, apiKey, timeoutMs }: Provider,
  path: string,
  request: { method: string; headers?: Record<string, string>; body?: string },
): Promise<Response> {
  const response = await fetch(`${url.href.replace(/\/$/, '')}/${path}`, {
    ...request,
    headers: { ...request.headers, authorization: `Bearer ${apiKey}` },
    redirect: 'error',
    signal: AbortSignal.timeout(timeoutMs),
  });
  let bytes = Buffer.alloc(0);
  for await (const chunk of response.body ?? []) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MAX_ANSWER_BYTES) throw new ProviderError('answer-too-large');
  }
  return { status: response.status, text: new TextDecoder().decode(bytes) };
}

function statusIn({ status, text }: Response, id: string): DepositStatus {
  if (status >= 300) throw new ProviderError(`http-${status}`);
  const report = paymentReport.parse(JSON.parse(text));
  if (report.id !== id) throw new ProviderError('answer-for-another-payment');
  return report.status;
}
