-- No entry is written or changed here, so closed months keep their balances and digests.
BEGIN;

CREATE TYPE "opening_type" AS ENUM ('Debt', 'Credit', 'DueBack');

CREATE TABLE "opening_balance" (
    "id" UUID NOT NULL,
    "proposal_id" UUID NOT NULL,
    "row" INTEGER NOT NULL,
    "type" "opening_type" NOT NULL,
    "party_id" UUID NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "document_date" DATE NOT NULL,
    "reference" TEXT NOT NULL,

    CONSTRAINT "opening_balance_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "opening_balance_amount_check" CHECK (amount_minor > 0)
);

CREATE UNIQUE INDEX "opening_balance_proposal_id_row_key" ON "opening_balance"("proposal_id", "row");
CREATE INDEX "opening_balance_party_id_idx" ON "opening_balance"("party_id");

ALTER TABLE "opening_balance" ADD CONSTRAINT "opening_balance_proposal_id_fkey" FOREIGN KEY ("proposal_id") REFERENCES "proposal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TRIGGER opening_balance_is_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "opening_balance"
    EXECUTE FUNCTION refuse('A proposal is only ever adopted and decided');

ALTER TABLE "debt" DISABLE TRIGGER debt_follows_journal,
    ALTER "deal_id" DROP NOT NULL,
    ALTER "branch" DROP NOT NULL,
    ALTER "accrual_id" DROP NOT NULL,
    ADD COLUMN "reference" TEXT,
    ADD COLUMN "raised_on" DATE,
    ADD COLUMN "first_posted_on" DATE;

UPDATE "debt" SET (raised_on, first_posted_on) = (
    SELECT min(document_date), min(posted_on) FROM ledger_entry WHERE debt_id = debt.id AND kind = 'DebtRaised');

ALTER TABLE "debt" ENABLE TRIGGER debt_follows_journal,
    ALTER "raised_on" SET NOT NULL,
    ALTER "first_posted_on" SET NOT NULL,
    ADD CONSTRAINT "debt_origin_check" CHECK (num_nulls(deal_id, branch, accrual_id) = CASE WHEN reference IS NULL THEN 0 ELSE 3 END);

ALTER TABLE "proposal" ADD COLUMN "document_date" DATE,
    ADD CONSTRAINT "proposal_document_date_check" CHECK (document_date IS NULL OR
        (kind IN ('Correction', 'WriteOff') OR adjustment_id IS NOT NULL) AND document_date <= (submitted_at AT TIME ZONE 'UTC')::date + 1),
    DROP CONSTRAINT "proposal_object_check",
    ADD CONSTRAINT "proposal_object_check" CHECK (
        CASE kind::text
            WHEN 'BankDetails' THEN party_id IS NOT NULL AND num_nonnulls(amount_minor, currency, deal_id) = 0
            WHEN 'Opening' THEN num_nonnulls(party_id, amount_minor, currency, deal_id) = 0
            WHEN 'Dismissal' THEN num_nulls(party_id, amount_minor, currency) IN (0, 3)
            ELSE num_nulls(party_id, amount_minor, currency) = 0
                AND (deal_id IS NOT NULL OR debt_id IS NOT NULL OR kind = 'Reversal' AND adjustment_id IS NULL)
        END
        AND (branch IS NULL) = (accrual_id IS NULL)
        AND (branch IS NULL) = (kind IN ('Reissue', 'Dismissal') OR deal_id IS NULL)),
    DROP CONSTRAINT "proposal_reversal_check",
    ADD CONSTRAINT "proposal_reversal_check" CHECK (
        num_nonnulls(target_type, target_id) = CASE kind WHEN 'Reversal' THEN 2 ELSE 0 END
        AND adjustment_id IS NOT DISTINCT FROM CASE WHEN target_type NOT IN ('Payment', 'Refund', 'Opening') THEN target_id END);

ALTER TABLE "ledger_entry" ADD CONSTRAINT "ledger_entry_opening_check" CHECK (CASE kind
    WHEN 'OpeningDebt' THEN (debit, credit, document_type) = ('Receivable', 'Opening', 'Opening')
    WHEN 'OpeningCredit' THEN (debit, credit, document_type) = ('Opening', 'Credit', 'Opening')
    WHEN 'OpeningDueBack' THEN (debit, credit, document_type) = ('Opening', 'DueBack', 'Opening')
    ELSE kind = 'Reversal' OR 'Opening' NOT IN (debit, credit) END);

CREATE OR REPLACE VIEW debt_agreement AS
SELECT debt.id, debt.recipient_id AS party_id, debt.deal_id,
    debt.owed_minor = journal.owed AS owed, debt.repaid_minor = journal.repaid AS repaid,
    debt.written_off_minor = journal.written_off AS written_off,
    debt.reserved_minor = (SELECT coalesce(sum(amount_minor), 0) FROM debt_reservation WHERE debt_id = debt.id AND status = 'Held') + (
        SELECT coalesce(sum(amount_minor), 0) FROM withholding JOIN payout_order_item item ON item.id = item_id
        JOIN payout_order ON payout_order.id = item.order_id WHERE debt_id = debt.id AND status <> 'Paid') AS reserved,
    debt.changed_on >= journal.changed_on AND debt.available_on >= journal.grew_on
        AND debt.first_posted_on = journal.first_posted_on AND journal.has_its_day AS dated
FROM debt, LATERAL (
    SELECT coalesce(sum(lowered) FILTER (WHERE against IN ('Corrections', 'Opening')), 0) * -1 AS owed,
        coalesce(sum(lowered) FILTER (WHERE against IN ('Credit', 'Payouts')), 0) AS repaid,
        coalesce(sum(lowered) FILTER (WHERE against = 'Losses'), 0) AS written_off,
        max(posted_on) AS changed_on, max(posted_on) FILTER (WHERE lowered < 0) AS grew_on, min(posted_on) AS first_posted_on,
        bool_or(kind IN ('DebtRaised', 'OpeningDebt') AND document_date = debt.raised_on) AS has_its_day
    FROM (SELECT kind, document_date, posted_on, CASE debit WHEN 'Receivable' THEN credit ELSE debit END AS against,
              CASE debit WHEN 'Receivable' THEN -amount_minor ELSE amount_minor END AS lowered
          FROM ledger_entry WHERE debt_id = debt.id AND 'Receivable' IN (debit, credit)) entry) journal;

-- An opening balance has its entry's ID. The triggers below and `rewards ledger verify` read this.
CREATE VIEW approved_opening AS
SELECT balance.id, proposal_id, balance.party_id, EXISTS (
    SELECT FROM ledger_entry entry
    WHERE entry.id = balance.id AND (entry.document_id, entry.kind::text, entry.party_id, entry.amount_minor, entry.currency, entry.document_date, entry.reference)
        = (balance.id, 'Opening' || balance.type, balance.party_id, balance.amount_minor, balance.currency, balance.document_date, balance.reference)
    ) AS is_posted
FROM opening_balance balance JOIN proposal ON proposal.id = proposal_id WHERE status = 'Approved';

CREATE FUNCTION require_opening_is_approved() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM require(EXISTS (SELECT FROM approved_opening WHERE id = NEW.id AND is_posted), 'An opening balance is posted as it was approved', TG_NAME);
    RETURN NULL;
END $$;

CREATE TRIGGER opening_is_approved AFTER INSERT ON "ledger_entry" FOR EACH ROW
    WHEN (NEW.kind IN ('OpeningDebt', 'OpeningCredit', 'OpeningDueBack')) EXECUTE FUNCTION require_opening_is_approved();

CREATE FUNCTION require_opening_is_posted() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM require(NOT EXISTS (SELECT FROM approved_opening WHERE proposal_id = NEW.id AND NOT is_posted), 'Approved opening balances are posted', TG_NAME);
    RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER opening_is_posted AFTER UPDATE ON "proposal" INITIALLY DEFERRED FOR EACH ROW
    WHEN (NEW.status = 'Approved' AND NEW.kind = 'Opening') EXECUTE FUNCTION require_opening_is_posted();

COMMIT;
