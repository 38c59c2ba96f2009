import type { UnknownCompanyView } from '../../contracts/company/views.js';
import { findingText } from '../../messages/findings.js';
import { listUnknownCompanies, type UnknownCompany } from '../../store/company/unknown.js';
import type { Queries } from '../../store/database.js';
import type { Context } from '../context.js';
import { pagesOf } from '../pages.js';
import { REPAIRS_NOTHING, type Check, type Report } from '../reconciliation/check.js';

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
        ? String(findingText.voidOrOverride())
        : String(findingText.voidOrResend({ version: String(deletedVersion + 1n) }));
    return { companyId: id, name, deadLetterId, problem: String(findingText.deletedWithAccrual()), nextStep };
  }
  const state =
    awaitedVersion === null
      ? String(findingText.absentWithAccrual())
      : String(
          findingText.eventAboutIt({
            fate: deadLetterId === null ? findingText.notApplied() : findingText.deadLettered(),
          }),
        );
  const snapshot =
    awaitedVersion === null
      ? findingText.itsSnapshot()
      : findingText.snapshotOfVersion({ version: String(awaitedVersion) });
  const resend = findingText.identitySends({ snapshot });
  return {
    companyId: id,
    name,
    deadLetterId,
    problem:
      deadLetterStatus === 'Dismissed'
        ? String(findingText.letterDismissed({ state, letter: deadLetterId ?? '' }))
        : state,
    nextStep:
      deadLetterId === null
        ? String(findingText.haveResent({ resend }))
        : String(findingText.redriveOrResend({ letter: deadLetterId, resend })),
  };
}

/** Such a row agrees with the topic, and its consumer has caught up, so nothing else shows that its money is held. */
export function unknownCompaniesCheck({ db }: Context): Check<Report> {
  return {
    ...REPAIRS_NOTHING,
    name: 'unknown-companies',
    sourceOfTruth: String(findingText.identityService()),
    comparedTarget: String(findingText.replicaAndPayees()),
    matchingKey: 'CompanyId',
    allowedDrift: 'None',
    correctionCommand: 'None: a person redrives the dead letter, or the identity service sends a snapshot',
    async *find() {
      for await (const page of pagesOf<UnknownCompanyView>((last, take) => unknownCompanies(db, last?.companyId, take)))
        yield page.map(({ companyId, problem, nextStep }) => ({
          entityType: 'company',
          entityId: companyId,
          problem: String(findingText.cannotBePaid({ problem })),
          nextStep,
        }));
    },
  };
}
