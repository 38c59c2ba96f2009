import { seededRandom, type Random } from '../../chaos/random.js';
import type { ApiClient } from '../../support/api.js';
import type { Day } from './calendar.js';
import type { Statement } from './statement.js';
import { FIRST_DAY, World, type Party, type Share, type Transfer } from './world.js';

/** A running service with an empty database. */
export interface Service {
  /** A platform user with every permission. */
  apiFor: (person: string) => Promise<ApiClient>;
  sql: (text: string, values?: unknown[]) => Promise<unknown>;
  /** As the CRM's message would. */
  cancelDeal: (dealId: string, developerId: string) => Promise<void>;
  /** During `action`, it is `today()` for the service. */
  onCalendar: (today: () => Day, action: () => Promise<void>) => Promise<void>;
}

export type Person = 'clerk' | 'approver';

/** What stands behind a payment or a refund in the service. */
export interface Claim {
  direction: Transfer['direction'];
  party: Party;
  amount: number;
  /** The transfer's number, if the reference gives it. */
  number: string | null;
  /** The money that it is about. None if it is invented, or is no repayment. */
  shares: Share[];
  /** The day on which it counts, if a person typed one. */
  typedDay?: Day;
}

/** A payment or a refund that stands. */
export interface Entry extends Claim {
  id: string;
  confirmed: boolean;
  /** A line is linked to it, which does not always confirm it. */
  isLinked: boolean;
  refunded: number;
  debtIds: string[];
}

export interface Line {
  id: string;
  transfer: Transfer;
  status: string;
  /** A later export has cut its purpose short, so the service could not tell that it had the document. */
  isRepeat: boolean;
  suggestedIds: string[];
}

export interface Booking {
  action: string;
  number: string;
  party: { id: string };
}

export type Outcome<Result> = { wasRepeated?: boolean } & (
  { refusal?: undefined; result: Result } | { refusal: string; ids: string[]; detail: string; result?: undefined }
);

export const kopecks = (amount: string) => Math.round(Number(amount) * 100);

/** The finance office: its people's access to the service, and what they have told it and seen in it. */
export class Office {
  readonly random: Random;
  readonly world: World;
  /** By the ID that the service gave. */
  readonly byHand = new Map<string, Claim>();
  /** Oldest first. */
  entries: Entry[] = [];
  lines: Line[] = [];
  /** The transfers in the statements that were imported, and whether any of them gave the payer's INN. */
  readonly imported = new Map<Transfer, { hasInn: boolean }>();
  previewed?: { statement: Statement; previewId: string; bookings: Booking[] } | undefined;
  firstOpenDay = `${FIRST_DAY.slice(0, 7)}-01`;
  /** Every request that writes, with its answer. */
  readonly log: string[] = [];
  /** The refusals that were met, and what was done. */
  readonly seen = new Set<string>();
  private readonly clients = new Map<Person, ApiClient>();

  constructor(
    readonly service: Service,
    seed: number,
  ) {
    this.random = seededRandom(`bank/${seed}`);
    this.world = new World(this.random);
  }

  private async api(person: Person) {
    if (!this.clients.has(person)) this.clients.set(person, await this.service.apiFor(person));
    return this.clients.get(person)!;
  }

  async read<Body>(path: string) {
    return (await this.api('clerk')).get<Body>(path);
  }

  async list<Item>(path: string) {
    const items: Item[] = [];
    for (let cursor: string | null = ''; cursor !== null;) {
      const page: { items: Item[]; nextCursor: string | null } = await this.read(
        `${path}${path.includes('?') ? '&' : '?'}limit=200${cursor && `&cursor=${cursor}`}`,
      );
      items.push(...page.items);
      cursor = page.nextCursor;
    }
    return items;
  }

  /** The service may refuse it by a rule. Any other failure is the model's fault or a crash, and throws. */
  async attempt<Result = { id: string }>(person: Person, path: string, body: object = {}): Promise<Outcome<Result>> {
    const isFile = Buffer.isBuffer(body);
    const answer = await (
      await this.api(person)
    ).send<{
      result: Result;
      code: string;
      detail: string;
      ids?: string[];
    }>('POST', path, body, isFile ? { 'content-type': 'text/plain' } : {});
    const { result, code, detail, ids = [] } = answer.body;
    const { wasRepeated } = answer;
    if (wasRepeated) this.log.push('  sent again:');
    this.log.push(`  ${person}: ${path} ${isFile ? '' : JSON.stringify(body)} -> ${code ?? 'done'} ${ids.join(' ')}`);
    if (answer.status < 300) return { result: isFile ? (answer.body as Result) : result, wasRepeated };
    if (![403, 409].includes(answer.status) && code !== 'REWARDS_IMPORT_INVALID')
      throw new Error(`POST ${path} answered ${answer.status}: ${answer.text}`);
    const refusal = code.replace('REWARDS_', '');
    this.seen.add(refusal);
    return { refusal, ids, detail, wasRepeated };
  }

  async write<Result = { id: string }>(person: Person, path: string, body: object = {}) {
    const outcome = await this.attempt<Result>(person, path, body);
    if (outcome.refusal !== undefined) throw new Error(`POST ${path} was refused: ${outcome.detail}`);
    return outcome.result;
  }
}
