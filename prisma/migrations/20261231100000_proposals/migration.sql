BEGIN;

-- Nothing may be proposed or decided between copying these and dropping them.
LOCK TABLE "adjustment", "reversal", "reissue", "sign_off";

CREATE TYPE "proposal_kind" AS ENUM (
    'Correction', 'Waiver', 'WriteOff', 'Reversal', 'Reissue', 'Settlement', 'Dismissal', 'Plan', 'Confirmation');

ALTER TYPE "adjustment_status" RENAME TO "proposal_status";

CREATE TABLE "proposal" (
    "id" UUID NOT NULL,
    "kind" "proposal_kind" NOT NULL,
    "status" "proposal_status" NOT NULL,
    "deal_id" UUID,
    "branch" "branch",
    "accrual_id" UUID,
    "debt_id" UUID,
    "party_id" UUID,
    "amount_minor" BIGINT,
    "currency" CHAR(3),
    "reason" "correction_reason",
    "approval_id" TEXT,
    "cancelled_by" UUID,
    "cancelled_at" TIMESTAMPTZ(3),
    "target_type" "reversible",
    "target_id" UUID,
    "adjustment_id" UUID,
    "new_deal_id" UUID,
    "commission_id" UUID,
    "referral_id" UUID,
    "reference" TEXT,
    "correction_id" UUID,
    "dead_letter_id" INTEGER,
    "note" TEXT,
    "submitted_by" TEXT NOT NULL,
    "submitted_at" TIMESTAMPTZ(3) NOT NULL,
    "proposed_by" TEXT,
    "decided_by" TEXT,
    "decided_at" TIMESTAMPTZ(3),
    "decision_note" TEXT,

    CONSTRAINT "proposal_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "proposed_instalment" (
    "proposal_id" UUID NOT NULL,
    "due_on" DATE NOT NULL,
    "amount_minor" BIGINT NOT NULL,

    CONSTRAINT "proposed_instalment_pkey" PRIMARY KEY ("proposal_id","due_on")
);

CREATE TABLE "waiver_lapse" (
    "waiver_id" UUID NOT NULL,
    "lapsed_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "waiver_lapse_pkey" PRIMARY KEY ("waiver_id")
);

-- What is stored already keeps its ID.

CREATE VIEW accrual_earner AS
SELECT id, tenant_id AS earner_id, amount_minor, currency FROM commission_accrual
UNION ALL SELECT id, partner_id, amount_minor, currency FROM referral_accrual;

INSERT INTO proposal (id, kind, status, deal_id, branch, accrual_id, debt_id, party_id, amount_minor, currency, reason,
    approval_id, cancelled_by, cancelled_at, note, submitted_by, submitted_at, proposed_by, decided_by, decided_at, decision_note)
SELECT old.id, kind::text::proposal_kind, status, old.deal_id, old.branch, old.accrual_id, debt_id,
    coalesce(debt.recipient_id, accrual.earner_id), old.amount_minor, old.currency, reason,
    approval_id, cancelled_by, cancelled_at, note, submitted_by, submitted_at, proposed_by, decided_by, decided_at, decision_note
FROM adjustment old LEFT JOIN debt ON debt.id = old.debt_id LEFT JOIN accrual_earner accrual ON accrual.id = old.accrual_id;

INSERT INTO proposal (id, kind, status, deal_id, branch, accrual_id, debt_id, party_id, amount_minor, currency, target_type,
    target_id, adjustment_id, note, submitted_by, submitted_at, proposed_by, decided_by, decided_at, decision_note)
SELECT old.id, 'Reversal', old.status, deal_id, branch, accrual_id, debt_id, party_id, old.amount_minor, old.currency, target_type,
    target_id, adjustment_id, old.note, old.proposed_by, old.submitted_at, old.proposed_by, old.decided_by, old.decided_at, old.decision_note
FROM reversal old LEFT JOIN adjustment ON adjustment.id = old.adjustment_id;

INSERT INTO proposal (id, kind, status, deal_id, party_id, amount_minor, currency, new_deal_id, commission_id, referral_id,
    note, submitted_by, submitted_at, proposed_by, decided_by, decided_at, decision_note)
SELECT old.id, 'Reissue', status::text::proposal_status, deal_id, earner_id, amount_minor, currency, new_deal_id, commission_id, referral_id,
    note, proposed_by, proposed_at, proposed_by, decided_by, decided_at, decision_note
FROM reissue old LEFT JOIN accrual_earner accrual ON accrual.id = coalesce(commission_id, referral_id);

-- A sign-off is of an act that has taken effect, so it becomes a confirmation, and its task stays as it is.
INSERT INTO proposal (id, kind, status, deal_id, branch, accrual_id, party_id, amount_minor, currency, reference, correction_id,
    submitted_by, submitted_at, proposed_by, decided_by, decided_at, decision_note)
SELECT old.id, 'Confirmation',
    CASE old.status WHEN 'Awaited' THEN 'Planned' WHEN 'Confirmed' THEN 'Approved' ELSE 'Rejected' END::proposal_status,
    old.deal_id, old.branch, accrual.id, earner_id, old.amount_minor, old.currency,
    CASE old.kind WHEN 'Settlement' THEN old.reference END, correction.id,
    acted_by, acted_at, CASE WHEN actor_verified THEN acted_by END, old.decided_by, old.decided_at, old.decision_note
FROM sign_off old
    LEFT JOIN adjustment correction ON correction.id = CASE old.kind WHEN 'Correction' THEN old.reference END::uuid
    LEFT JOIN compensation_task task ON task.deal_id = old.deal_id AND task.branch = old.branch
    LEFT JOIN accrual_earner accrual ON accrual.id = coalesce(correction.accrual_id, task.accrual_id);

DROP VIEW accrual_earner;

ALTER TABLE "correction_share" DROP CONSTRAINT "correction_share_correction_id_fkey";
DROP TABLE "reversal", "reissue", "sign_off", "adjustment";
DROP TYPE "adjustment_kind", "reissue_status", "sign_off_kind", "sign_off_status";

-- An approval that lacked only a signed-in proposer is judged again when its correction is adopted.
ALTER TABLE "approval_event" DROP COLUMN "editor_verified", DROP CONSTRAINT "approval_event_outcome_check";

UPDATE "approval_event" SET outcome = 'kept-until-adopted'
WHERE outcome = 'refused-without-two-people' AND approver_id IS NOT NULL AND edited_by IS NULL;

ALTER TABLE "approval_event" ADD CONSTRAINT "approval_event_outcome_check" CHECK (outcome IN (
    'kept-until-submitted', 'kept-until-adopted', 'correction-approved', 'correction-rejected', 'correction-cancelled',
    'skipped-already-decided', 'contradicts-decision', 'refused-changed-in-redrive', 'refused-other-deal',
    'refused-other-amount', 'refused-own-approval', 'refused-without-two-people'));

CREATE UNIQUE INDEX "proposal_approval_id_key" ON "proposal"("approval_id");
CREATE UNIQUE INDEX "reversed_once" ON "proposal"("target_id") WHERE status IN ('Planned', 'Approved');
CREATE UNIQUE INDEX "deal_is_reissued_once" ON "proposal"("deal_id") WHERE kind = 'Reissue' AND status IN ('Planned', 'Approved');
CREATE UNIQUE INDEX "one_settlement_waits" ON "proposal"("accrual_id") WHERE kind = 'Settlement' AND status = 'Planned';
CREATE UNIQUE INDEX "one_plan_waits" ON "proposal"("debt_id") WHERE kind = 'Plan' AND status = 'Planned';
CREATE UNIQUE INDEX "one_dismissal_waits" ON "proposal"("dead_letter_id") WHERE status = 'Planned';
CREATE INDEX "proposal_deal_id_idx" ON "proposal"("deal_id");
CREATE INDEX "proposal_accrual_id_idx" ON "proposal"("accrual_id");
CREATE INDEX "proposal_party_id_idx" ON "proposal"("party_id");
CREATE INDEX "proposal_adjustment_id_idx" ON "proposal"("adjustment_id") WHERE adjustment_id IS NOT NULL;
CREATE INDEX "proposal_new_deal_id_idx" ON "proposal"("new_deal_id") WHERE new_deal_id IS NOT NULL;
CREATE INDEX "proposal_status_submitted_at_id_idx" ON "proposal"("status", "submitted_at", "id");
CREATE INDEX "proposal_kind_submitted_at_id_idx" ON "proposal"("kind", "submitted_at", "id");

ALTER TABLE "proposal"
    ADD CONSTRAINT "proposal_deal_id_fkey" FOREIGN KEY ("deal_id") REFERENCES "deal"("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    ADD CONSTRAINT "proposal_debt_id_fkey" FOREIGN KEY ("debt_id") REFERENCES "debt"("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    ADD CONSTRAINT "proposal_adjustment_id_fkey" FOREIGN KEY ("adjustment_id") REFERENCES "proposal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "correction_share" ADD CONSTRAINT "correction_share_correction_id_fkey" FOREIGN KEY ("correction_id") REFERENCES "proposal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "proposed_instalment" ADD CONSTRAINT "proposed_instalment_proposal_id_fkey" FOREIGN KEY ("proposal_id") REFERENCES "proposal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "waiver_lapse" ADD CONSTRAINT "waiver_lapse_waiver_id_fkey" FOREIGN KEY ("waiver_id") REFERENCES "proposal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- The rules' invariants, once more, for whoever writes with SQL of their own.

ALTER TABLE "proposal"
    ADD CONSTRAINT "proposal_object_check" CHECK (
        (num_nulls(party_id, amount_minor, currency) = 0 OR kind = 'Dismissal' AND num_nulls(party_id, amount_minor, currency) = 3)
        AND (deal_id IS NOT NULL OR kind = 'Reversal' AND adjustment_id IS NULL)
        AND (branch IS NULL) = (accrual_id IS NULL)
        AND (branch IS NULL) = (kind IN ('Reissue', 'Dismissal') OR deal_id IS NULL)),
    ADD CONSTRAINT "proposal_amount_check" CHECK (amount_minor > 0 OR amount_minor = 0 AND kind NOT IN ('Correction', 'WriteOff', 'Plan')),
    ADD CONSTRAINT "proposal_debt_check" CHECK (kind = 'Reversal' OR (kind IN ('WriteOff', 'Plan')) = (debt_id IS NOT NULL)),
    ADD CONSTRAINT "proposal_correction_check" CHECK (
        (kind = 'Correction') = (reason IS NOT NULL) AND (kind = 'Correction' OR approval_id IS NULL)),
    ADD CONSTRAINT "proposal_waiver_check" CHECK (
        (kind = 'Waiver') = (cancelled_by IS NOT NULL) AND (kind = 'Waiver' OR cancelled_at IS NULL)),
    ADD CONSTRAINT "proposal_reversal_check" CHECK (
        num_nonnulls(target_type, target_id) = CASE kind WHEN 'Reversal' THEN 2 ELSE 0 END
        AND adjustment_id IS NOT DISTINCT FROM CASE WHEN target_type NOT IN ('Payment', 'Refund') THEN target_id END),
    ADD CONSTRAINT "proposal_reissue_check" CHECK (
        (kind = 'Reissue') = (new_deal_id IS NOT NULL) AND (kind = 'Reissue') = (num_nonnulls(commission_id, referral_id) > 0)
        AND deal_id <> new_deal_id),
    ADD CONSTRAINT "proposal_settlement_check" CHECK (
        num_nonnulls(reference, correction_id) = (kind IN ('Settlement', 'Confirmation'))::int
        AND (kind = 'Confirmation' OR correction_id IS NULL)),
    ADD CONSTRAINT "proposal_dismissal_check" CHECK ((kind = 'Dismissal') = (dead_letter_id IS NOT NULL)),
    ADD CONSTRAINT "proposal_approval_check" CHECK (
        status <> CASE WHEN approval_id IS NULL THEN 'InApproval' ELSE 'Planned' END::proposal_status),
    ADD CONSTRAINT "proposal_decision_check" CHECK (
        (status IN ('Planned', 'InApproval')) = (decided_by IS NULL) AND (decided_by IS NULL) = (decided_at IS NULL)),
    -- NOT VALID spares what is decided already: formats 1 and 2 let a signal's act through without a signed-in proposer.
    ADD CONSTRAINT "proposal_takes_two_people" CHECK (
        status <> 'Approved' OR proposed_by IS NOT NULL AND lower(decided_by COLLATE "C") <> lower(proposed_by COLLATE "C")) NOT VALID;

ALTER TABLE "proposed_instalment" ADD CONSTRAINT "proposed_instalment_amount_check" CHECK (amount_minor > 0);

CREATE TRIGGER proposal_is_kept BEFORE DELETE OR TRUNCATE ON "proposal"
    EXECUTE FUNCTION refuse('A proposal is never deleted');

CREATE TRIGGER proposal_is_decided_once BEFORE UPDATE ON "proposal" FOR EACH ROW
    WHEN (OLD.decided_at IS NOT NULL) EXECUTE FUNCTION refuse('A decided proposal never changes');

CREATE TRIGGER proposal_is_adopted_once BEFORE UPDATE OF proposed_by ON "proposal" FOR EACH ROW
    WHEN (OLD.proposed_by IS NOT NULL) EXECUTE FUNCTION refuse('A proposal keeps its proposer');

-- It names what may change, so the columns of a later kind are fixed too.
CREATE TRIGGER proposal_terms_are_fixed BEFORE UPDATE ON "proposal" FOR EACH ROW
    WHEN (to_jsonb(NEW) - '{status,proposed_by,decided_by,decided_at,decision_note}'::text[]
       <> to_jsonb(OLD) - '{status,proposed_by,decided_by,decided_at,decision_note}'::text[])
    EXECUTE FUNCTION refuse('A proposal is only ever adopted and decided');

CREATE TRIGGER proposed_instalment_is_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "proposed_instalment"
    EXECUTE FUNCTION refuse('A proposal is only ever adopted and decided');

CREATE TRIGGER lapse_is_final BEFORE UPDATE OR DELETE OR TRUNCATE ON "waiver_lapse"
    EXECUTE FUNCTION refuse('A waiver that has lapsed never stands again');

CREATE TRIGGER sent_amounts_are_fixed AFTER INSERT OR UPDATE ON "proposal" FOR EACH ROW
    WHEN (NEW.kind = 'Correction' AND NEW.status = 'Approved') EXECUTE FUNCTION require_nothing_is_sent();

CREATE CONSTRAINT TRIGGER adjustment_is_posted AFTER UPDATE ON "proposal" INITIALLY DEFERRED FOR EACH ROW
    WHEN (NEW.status = 'Approved' AND NEW.kind IN ('Correction', 'WriteOff')) EXECUTE FUNCTION require_adjustment_is_posted();

CREATE OR REPLACE FUNCTION require_correction_fits() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM deal WHERE id = NEW.deal_id FOR NO KEY UPDATE;
    PERFORM require((
        SELECT coalesce(sum(amount_minor), 0) FROM proposal correction
        WHERE accrual_id = NEW.accrual_id AND kind = 'Correction' AND status NOT IN ('Rejected', 'Cancelled')
            AND NOT EXISTS (SELECT FROM proposal WHERE adjustment_id = correction.id AND status = 'Approved'))
        <= coalesce((SELECT amount_minor FROM commission_accrual WHERE id = NEW.accrual_id),
                    (SELECT amount_minor FROM referral_accrual WHERE id = NEW.accrual_id), 0),
        'Corrections never exceed their accrual', TG_NAME);
    PERFORM require((SELECT sum(amount_minor) FROM correction_share WHERE correction_id = NEW.id) IS NOT DISTINCT FROM NEW.amount_minor,
        'The shares of a correction add up to it', TG_NAME);
    RETURN NULL;
END $$;

-- Deferred, because the shares are written after their correction.
CREATE CONSTRAINT TRIGGER correction_fits AFTER INSERT ON "proposal" INITIALLY DEFERRED FOR EACH ROW
    WHEN (NEW.kind = 'Correction') EXECUTE FUNCTION require_correction_fits();

COMMIT;
