/**
 * kafkajs holds headers in a plain object. That loses their order, garbles names such as `constructor`, takes quadratic
 * time to build, and cannot be sent again if a value is null (tulios/kafkajs#1789). A dead letter needs them exactly.
 * Both patched methods serve record headers and nothing else.
 */
import { randomUUID } from 'node:crypto';
import type { IHeaders, KafkaMessage } from 'kafkajs';
import type { Header } from '../../../contracts/envelope.js';
import { kafkajsModule } from './internals.js';

interface Decoder {
  readVarInt(): number;
  readVarIntBytes(): Buffer | null;
  readAll(): Buffer;
  readVarIntArray: (this: Decoder) => { reduce: () => object };
}

interface Encoder {
  buffer: Buffer;
  writeVarInt(value: number): Encoder;
  writeVarIntBytes(bytes: Buffer | null): Encoder;
  writeVarIntArray: (this: Encoder, headers: Encoder[]) => Encoder;
}

const Decoder = kafkajsModule('protocol/decoder') as { new (bytes: Buffer): Decoder; prototype: Decoder };
const Encoder = kafkajsModule('protocol/encoder') as { new (): Encoder; prototype: Encoder };

/** One character for each byte, so that a name that is not UTF-8 survives too. */
const NAME_ENCODING = 'latin1';
const AS_RECEIVED = Symbol('headers as received');
/** A header of this name carries a record's real headers, already encoded, through kafkajs. */
const CARRIER = randomUUID();

export function receivedHeaders({ headers }: KafkaMessage): Header[] {
  return (headers as { [AS_RECEIVED]?: Header[] } | undefined)?.[AS_RECEIVED] ?? [];
}

export function verbatimHeaders(headers: readonly Header[]): IHeaders {
  const encoded = new Encoder().writeVarInt(headers.length);
  for (const { name, value } of headers) {
    encoded.writeVarIntBytes(Buffer.from(name, NAME_ENCODING)).writeVarIntBytes(value);
  }
  return { [CARRIER]: encoded.buffer };
}

export function keepHeadersVerbatim(): void {
  Decoder.prototype.readVarIntArray = function () {
    const headers = Array.from({ length: this.readVarInt() }, () => ({
      name: this.readVarIntBytes()?.toString(NAME_ENCODING) ?? '',
      value: this.readVarIntBytes(),
    }));
    const lastByName = Object.fromEntries(headers.map(({ name, value }) => [name, value]));
    // The caller folds the list into its object with `reduce`.
    return { reduce: () => Object.defineProperty(lastByName, AS_RECEIVED, { value: headers }) };
  };

  const writeHeaders = Encoder.prototype.writeVarIntArray;
  Encoder.prototype.writeVarIntArray = function (headers) {
    const carried = headers[0] && carriedBy(headers[0]);
    if (!carried) return writeHeaders.call(this, headers);
    // Headers end a record, which starts with its length. That length counted the carrier, so it is written anew.
    const record = new Decoder(this.buffer);
    record.readVarInt();
    return new Encoder().writeVarIntBytes(Buffer.concat([record.readAll(), carried]));
  };
}

function carriedBy(header: Encoder): Buffer | null {
  const decoder = new Decoder(header.buffer);
  return decoder.readVarIntBytes()?.toString() === CARRIER ? decoder.readVarIntBytes() : null;
}
