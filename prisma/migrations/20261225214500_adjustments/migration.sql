CREATE TYPE "adjustment_kind" AS ENUM ('Correction', 'Waiver', 'WriteOff');

CREATE TYPE "adjustment_status" AS ENUM ('Planned', 'InApproval', 'Approved', 'Rejected', 'Cancelled');

CREATE TYPE "correction_reason" AS ENUM ('DealCancelled', 'NegotiatedSettlement', 'CalculationError', 'Other');

CREATE TYPE "approval_verdict" AS ENUM ('Approved', 'Rejected', 'Cancel');

CREATE TYPE "reservation_status" AS ENUM ('Held', 'Settled', 'Released');

ALTER TYPE "outbox_kind" ADD VALUE 'AccrualCorrected';

ALTER TYPE "task_resolution" ADD VALUE 'Corrected';
ALTER TYPE "task_resolution" ADD VALUE 'Waived';

ALTER TABLE "compensation_task" ADD COLUMN     "overdue_at" TIMESTAMPTZ(3),
ADD COLUMN     "owner" TEXT,
ADD COLUMN     "ready" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "outbox" ADD COLUMN     "correction_id" UUID;

CREATE TABLE "adjustment" (
    "id" UUID NOT NULL,
    "kind" "adjustment_kind" NOT NULL,
    "status" "adjustment_status" NOT NULL,
    "deal_id" UUID NOT NULL,
    "branch" "branch" NOT NULL,
    "accrual_id" UUID NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "reason" "correction_reason",
    "approval_id" TEXT,
    "cancelled_by" UUID,
    "debt_id" UUID,
    "note" TEXT,
    "submitted_by" TEXT NOT NULL,
    "submitted_at" TIMESTAMPTZ(3) NOT NULL,
    "proposed_by" TEXT,
    "decided_by" TEXT,
    "decided_at" TIMESTAMPTZ(3),
    "decision_note" TEXT,

    CONSTRAINT "adjustment_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "correction_share" (
    "id" BIGSERIAL NOT NULL,
    "correction_id" UUID NOT NULL,
    "line_id" UUID,
    "recipient_id" UUID,
    "amount_minor" BIGINT NOT NULL,
    "was_paid" BOOLEAN NOT NULL,

    CONSTRAINT "correction_share_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "approval_event" (
    "id" BIGSERIAL NOT NULL,
    "message_id" TEXT NOT NULL,
    "approval_id" TEXT NOT NULL,
    "verdict" "approval_verdict" NOT NULL,
    "deal_id" UUID,
    "amount" TEXT,
    "approver_id" TEXT,
    "reject_reason" TEXT,
    "correlation_id" TEXT,
    "traceparent" TEXT,
    "received_at" TIMESTAMPTZ(3) NOT NULL,
    "outcome" TEXT NOT NULL,

    CONSTRAINT "approval_event_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "debt" (
    "id" UUID NOT NULL,
    "deal_id" UUID NOT NULL,
    "branch" "branch" NOT NULL,
    "accrual_id" UUID NOT NULL,
    "recipient_id" UUID NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "owed_minor" BIGINT NOT NULL,
    "repaid_minor" BIGINT NOT NULL DEFAULT 0,
    "written_off_minor" BIGINT NOT NULL DEFAULT 0,
    "reserved_minor" BIGINT NOT NULL DEFAULT 0,

    CONSTRAINT "debt_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "repayment" (
    "id" UUID NOT NULL,
    "debt_id" UUID NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "reference" TEXT NOT NULL,
    "recorded_by" TEXT NOT NULL,
    "recorded_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "repayment_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "debt_reservation" (
    "id" UUID NOT NULL,
    "debt_id" UUID NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "status" "reservation_status" NOT NULL,

    CONSTRAINT "debt_reservation_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "adjustment_approval_id_key" ON "adjustment"("approval_id");

CREATE INDEX "adjustment_deal_id_idx" ON "adjustment"("deal_id");

CREATE INDEX "adjustment_accrual_id_idx" ON "adjustment"("accrual_id");

CREATE INDEX "adjustment_status_submitted_at_id_idx" ON "adjustment"("status", "submitted_at", "id");

CREATE INDEX "correction_share_correction_id_idx" ON "correction_share"("correction_id");

CREATE INDEX "correction_share_line_id_idx" ON "correction_share"("line_id");

CREATE UNIQUE INDEX "approval_event_message_id_key" ON "approval_event"("message_id");

CREATE INDEX "approval_event_approval_id_idx" ON "approval_event"("approval_id");

CREATE INDEX "approval_event_received_at_idx" ON "approval_event"("received_at") WHERE (outcome = 'kept-until-submitted'::text);

CREATE INDEX "debt_deal_id_idx" ON "debt"("deal_id");

CREATE INDEX "debt_recipient_id_currency_idx" ON "debt"("recipient_id", "currency");

CREATE UNIQUE INDEX "debt_accrual_id_recipient_id_key" ON "debt"("accrual_id", "recipient_id");

CREATE UNIQUE INDEX "repayment_debt_id_reference_key" ON "repayment"("debt_id", "reference");

CREATE INDEX "commission_accrual_tenant_id_id_idx" ON "commission_accrual"("tenant_id", "id");

CREATE INDEX "commission_accrual_developer_company_id_id_idx" ON "commission_accrual"("developer_company_id", "id");

CREATE INDEX "compensation_task_opened_at_id_idx" ON "compensation_task"("opened_at", "id");

CREATE INDEX "referral_accrual_partner_id_id_idx" ON "referral_accrual"("partner_id", "id");

ALTER TABLE "adjustment" ADD CONSTRAINT "adjustment_deal_id_fkey" FOREIGN KEY ("deal_id") REFERENCES "deal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "adjustment" ADD CONSTRAINT "adjustment_debt_id_fkey" FOREIGN KEY ("debt_id") REFERENCES "debt"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "correction_share" ADD CONSTRAINT "correction_share_correction_id_fkey" FOREIGN KEY ("correction_id") REFERENCES "adjustment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "correction_share" ADD CONSTRAINT "correction_share_line_id_fkey" FOREIGN KEY ("line_id") REFERENCES "distribution_line"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "debt" ADD CONSTRAINT "debt_deal_id_fkey" FOREIGN KEY ("deal_id") REFERENCES "deal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "repayment" ADD CONSTRAINT "repayment_debt_id_fkey" FOREIGN KEY ("debt_id") REFERENCES "debt"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "debt_reservation" ADD CONSTRAINT "debt_reservation_debt_id_fkey" FOREIGN KEY ("debt_id") REFERENCES "debt"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- The rules' invariants, once more, for whoever writes with SQL of their own.

ALTER TABLE "outbox" ADD CONSTRAINT "outbox_correction_check" CHECK ((kind::text = 'AccrualCorrected') = (correction_id IS NOT NULL));

ALTER TABLE "adjustment"
    ADD CONSTRAINT "adjustment_amount_check" CHECK (amount_minor > 0 OR (kind = 'Waiver' AND amount_minor = 0)),
    ADD CONSTRAINT "adjustment_kind_check" CHECK (
        (kind = 'Correction') = (reason IS NOT NULL) AND (kind = 'Waiver') = (cancelled_by IS NOT NULL)
        AND (kind = 'WriteOff') = (debt_id IS NOT NULL) AND (kind = 'Correction' OR approval_id IS NULL)),
    ADD CONSTRAINT "adjustment_approval_check" CHECK (
        status <> CASE WHEN approval_id IS NULL THEN 'InApproval' ELSE 'Planned' END::adjustment_status),
    ADD CONSTRAINT "adjustment_decision_check" CHECK (
        (status IN ('Planned', 'InApproval')) = (decided_by IS NULL) AND (decided_by IS NULL) = (decided_at IS NULL)),
    ADD CONSTRAINT "adjustment_takes_two_people" CHECK (status <> 'Approved' OR (
        (proposed_by IS NOT NULL OR approval_id IS NOT NULL) AND lower(decided_by COLLATE "C") <> lower(coalesce(proposed_by, submitted_by) COLLATE "C")));

ALTER TABLE "correction_share"
    ADD CONSTRAINT "correction_share_amount_check" CHECK (amount_minor > 0),
    ADD CONSTRAINT "correction_share_recipient_check" CHECK (recipient_id IS NOT NULL OR (line_id IS NULL AND NOT was_paid));

ALTER TABLE "approval_event" ADD CONSTRAINT "approval_event_outcome_check" CHECK (outcome IN (
    'kept-until-submitted', 'correction-approved', 'correction-rejected', 'correction-cancelled', 'skipped-already-decided',
    'refused-other-deal', 'refused-other-amount', 'refused-own-approval'));

ALTER TABLE "debt" ADD CONSTRAINT "debt_balance_check" CHECK (
    least(repaid_minor, written_off_minor, reserved_minor) >= 0 AND repaid_minor + written_off_minor + reserved_minor <= owed_minor);

ALTER TABLE "repayment" ADD CONSTRAINT "repayment_amount_check" CHECK (amount_minor > 0);

ALTER TABLE "debt_reservation" ADD CONSTRAINT "debt_reservation_amount_check" CHECK (amount_minor > 0);

CREATE TRIGGER adjustment_is_kept BEFORE DELETE OR TRUNCATE ON "adjustment"
    EXECUTE FUNCTION refuse('Adjustments are append-only');

CREATE TRIGGER adjustment_is_decided_once BEFORE UPDATE ON "adjustment" FOR EACH ROW
    WHEN (OLD.decided_at IS NOT NULL) EXECUTE FUNCTION refuse('A decided adjustment never changes');

CREATE TRIGGER adjustment_is_adopted_once BEFORE UPDATE OF proposed_by ON "adjustment" FOR EACH ROW
    WHEN (OLD.proposed_by IS NOT NULL) EXECUTE FUNCTION refuse('An adjustment keeps its proposer');

CREATE TRIGGER adjustment_terms_are_fixed BEFORE UPDATE OF
    id, kind, deal_id, branch, accrual_id, amount_minor, currency, reason, approval_id, cancelled_by, debt_id, note, submitted_by, submitted_at
    ON "adjustment" EXECUTE FUNCTION refuse('Adjustments are append-only');

CREATE TRIGGER correction_share_is_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "correction_share"
    EXECUTE FUNCTION refuse('Adjustments are append-only');

CREATE TRIGGER repayment_is_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "repayment"
    EXECUTE FUNCTION refuse('Repayments are append-only');

CREATE TRIGGER reservation_ends_once BEFORE UPDATE ON "debt_reservation" FOR EACH ROW
    WHEN (OLD.status <> 'Held') EXECUTE FUNCTION refuse('A settled or released reservation never changes');

CREATE FUNCTION require_correction_fits() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM deal WHERE id = NEW.deal_id FOR NO KEY UPDATE;
    IF (SELECT sum(amount_minor) FROM adjustment
        WHERE accrual_id = NEW.accrual_id AND kind = 'Correction' AND status NOT IN ('Rejected', 'Cancelled'))
        > coalesce((SELECT amount_minor FROM commission_accrual WHERE id = NEW.accrual_id),
                   (SELECT amount_minor FROM referral_accrual WHERE id = NEW.accrual_id), 0) THEN
        RAISE EXCEPTION 'Corrections never exceed their accrual' USING ERRCODE = 'check_violation', CONSTRAINT = TG_NAME;
    END IF;
    IF (SELECT sum(amount_minor) FROM correction_share WHERE correction_id = NEW.id) IS DISTINCT FROM NEW.amount_minor THEN
        RAISE EXCEPTION 'The shares of a correction add up to it' USING ERRCODE = 'check_violation', CONSTRAINT = TG_NAME;
    END IF;
    RETURN NULL;
END $$;

-- Deferred, because the shares are written after their correction.
CREATE CONSTRAINT TRIGGER correction_fits AFTER INSERT ON "adjustment" INITIALLY DEFERRED FOR EACH ROW
    WHEN (NEW.kind = 'Correction') EXECUTE FUNCTION require_correction_fits();
