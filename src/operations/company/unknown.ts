import type { UnknownCompanyView } from '../../contracts/company/views.js';
import { listUnknownCompanies, type UnknownCompany } from '../../store/company/unknown.js';
import type { Queries } from '../../store/database.js';
import type { Context } from '../context.js';
import { pagesOf, REPAIRS_NOTHING, type Check, type Report } from '../reconciliation/check.js';

/** The companies that cannot be paid until the identity service is heard from, in the order of their IDs. */
export async function unknownCompanies(
  db: Queries,
  after: string | undefined,
  take: number,
): Promise<UnknownCompanyView[]> {
  return (await listUnknownCompanies(db, after, take)).map(viewOf);
}

function viewOf(company: UnknownCompany): UnknownCompanyView {
  const { id, name, awaitedVersion, deletedVersion, deadLetterId, deadLetterStatus } = company;
  if (deletedVersion !== null) {
    const nextStep =
      deletedVersion === 0n
        ? 'Void or correct the accrual, or pay it by an override. Its last version is not known, so no snapshot brings it back.'
        : `Void or correct the accrual, or have the identity service send a snapshot of version ${deletedVersion + 1n} or later.`;
    return { companyId: id, name, deadLetterId, problem: 'it has an unpaid accrual, and has been deleted', nextStep };
  }
  const state =
    awaitedVersion === null
      ? 'it has an unpaid accrual, and is not in the replica'
      : `an event about it ${deadLetterId === null ? 'could not be applied' : 'was dead-lettered'}`;
  const snapshot = awaitedVersion === null ? 'its snapshot' : `a snapshot of version ${awaitedVersion} or later`;
  const resend = `the identity service send ${snapshot}.`;
  return {
    companyId: id,
    name,
    deadLetterId,
    problem: deadLetterStatus === 'Dismissed' ? `${state}; dead letter ${deadLetterId} was dismissed` : state,
    nextStep:
      deadLetterId === null ? `Have ${resend}` : `Correct and redrive dead letter ${deadLetterId}, or have ${resend}`,
  };
}

/** Such a row agrees with the topic, and its consumer has caught up, so nothing else shows that its money is held. */
export function unknownCompaniesCheck({ db }: Context): Check<Report> {
  return {
    ...REPAIRS_NOTHING,
    name: 'unknown-companies',
    sourceOfTruth: 'The identity service',
    comparedTarget: 'company_replica, and the payees of unpaid accruals',
    matchingKey: 'CompanyId',
    allowedDrift: 'None',
    correctionCommand: 'None: a person redrives the dead letter, or the identity service sends a snapshot',
    async *find() {
      for await (const page of pagesOf<UnknownCompanyView>((last, take) => unknownCompanies(db, last?.companyId, take)))
        yield page.map(({ companyId, problem, nextStep }) => ({
          entityType: 'company',
          entityId: companyId,
          problem: `it cannot be paid: ${problem}`,
          nextStep,
        }));
    },
  };
}
