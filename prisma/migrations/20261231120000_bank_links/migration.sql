BEGIN;

-- No payment or refund may come between reading them and the triggers below.
LOCK TABLE "bank_line", "ledger_entry";

CREATE TYPE "direction" AS ENUM ('In', 'Out');

ALTER TYPE "entry_kind" ADD VALUE 'LossRecovered';

ALTER TABLE "payout_order_item" ADD COLUMN "netting_freed" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "transfer" (
    "id" UUID NOT NULL,
    "direction" "direction" NOT NULL,
    "party_id" UUID NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "paid_on" DATE NOT NULL,
    "reference" TEXT NOT NULL,
    "debt_id" UUID,
    "recorded_by" TEXT NOT NULL,
    "confirmed_by" TEXT,
    "link_id" UUID,
    "contested" BOOLEAN NOT NULL DEFAULT false,
    "reversed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "transfer_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "bank_account" (
    "number" TEXT NOT NULL,

    CONSTRAINT "bank_account_pkey" PRIMARY KEY ("number")
);

CREATE TABLE "statement_period" (
    "account" TEXT NOT NULL,
    "first_day" DATE NOT NULL,
    "last_day" DATE NOT NULL,

    CONSTRAINT "statement_period_pkey" PRIMARY KEY ("account","first_day","last_day")
);

CREATE TABLE "ignored_payer" (
    "inn" TEXT NOT NULL,
    "name" TEXT,
    "ignored_by" TEXT NOT NULL,
    "ignored_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ignored_payer_pkey" PRIMARY KEY ("inn")
);

-- What the journal says of each payment and refund. A refund of credit may be several entries, of which the first has its ID.
CREATE VIEW journal_transfer AS
SELECT id, CASE kind WHEN 'Refunded' THEN 'Out' ELSE 'In' END::direction AS direction, party_id,
    CASE kind WHEN 'Refunded' THEN (SELECT sum(amount_minor)::bigint FROM ledger_entry WHERE document_id = entry.id)
        ELSE amount_minor END AS amount_minor,
    currency, document_date AS paid_on, reference, debt_id, recorded_by,
    EXISTS (SELECT FROM ledger_entry WHERE reverses_id = entry.id) AS reversed
FROM ledger_entry entry WHERE kind = 'PaymentReceived' OR (kind = 'Refunded' AND document_id = id);

-- All that is stored counts as confirmed: by its line, or else as it stands.
INSERT INTO transfer (id, direction, party_id, amount_minor, currency, paid_on, reference, debt_id, recorded_by, reversed, link_id, confirmed_by)
SELECT stored.*, line.id, CASE WHEN line.id IS NULL THEN 'system:rewards' END
FROM journal_transfer stored LEFT JOIN bank_line line ON line.payment_id = stored.id;

INSERT INTO bank_account SELECT DISTINCT account FROM bank_line WHERE account ~ '^\d{20}$';

DROP TRIGGER bank_line_is_booked_once ON "ledger_entry";
DROP FUNCTION require_line_is_booked_once;
DROP INDEX "bank_line_is_stored_once";

ALTER TABLE "bank_line" RENAME "received_on" TO "moved_on";
ALTER TABLE "bank_line" RENAME "payer_account" TO "counterparty_account";
ALTER TABLE "bank_line" RENAME "payer_inn" TO "counterparty_inn";
ALTER TABLE "bank_line" RENAME "payer_name" TO "counterparty_name";
ALTER INDEX "bank_line_status_received_on_id_idx" RENAME TO "bank_line_status_moved_on_id_idx";
ALTER INDEX "bank_line_received_on_id_idx" RENAME TO "bank_line_moved_on_id_idx";

ALTER TABLE "bank_line" DROP CONSTRAINT "bank_line_decision_check",
    ADD COLUMN "direction" "direction",
    ADD COLUMN "executed" BOOLEAN,
    ADD COLUMN "similar_line_id" UUID,
    ADD COLUMN "failure" TEXT,
    ADD COLUMN "undone" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "link_id" UUID,
    ADD COLUMN "other_minor" BIGINT NOT NULL DEFAULT 0;

-- A line took its document's date if its statement gave no day of arrival, so only another day proves that there was one.
UPDATE "bank_line" line SET direction = 'In', executed = nullif(moved_on <> document_date, false),
    link_id = CASE WHEN payment_id IS NOT NULL THEN id END,
    undone = EXISTS (SELECT FROM audit_log WHERE entity_id = line.id::text AND action = 'bank-line-freed');

ALTER TABLE "bank_line" ALTER "direction" SET NOT NULL, DROP COLUMN "occurrence", DROP COLUMN "payment_id";

-- The open orders of which something was freed since they were last netted.
UPDATE "payout_order_item" SET netting_freed = true WHERE order_id IN (
    SELECT payout_order.id FROM audit_log freed JOIN payout_order ON payout_order.id::text = right(freed.reason, 36)
    WHERE freed.action = 'netting-freed' AND freed.reason NOT LIKE 'The item has left%' AND status = 'Open' AND NOT EXISTS (
        SELECT FROM audit_log WHERE entity_id = payout_order.id::text AND action = 'order-netted' AND id > freed.id));

CREATE INDEX "bank_line_number_document_date_idx" ON "bank_line"("number", "document_date");
CREATE INDEX "bank_line_amount_minor_moved_on_idx" ON "bank_line"("amount_minor", "moved_on");
CREATE INDEX "bank_line_link_id_idx" ON "bank_line"("link_id") WHERE (link_id IS NOT NULL);
CREATE INDEX "transfer_party_id_paid_on_idx" ON "transfer"("party_id", "paid_on");
CREATE INDEX "transfer_amount_minor_paid_on_idx" ON "transfer"("amount_minor", "paid_on");
CREATE INDEX "transfer_link_id_idx" ON "transfer"("link_id") WHERE (link_id IS NOT NULL);
CREATE INDEX "transfer_unconfirmed_idx" ON "transfer"("party_id") WHERE (confirmed_by IS NULL AND link_id IS NULL);
CREATE INDEX "transfer_contested_party_id_idx" ON "transfer"("contested", "party_id");

ALTER TABLE "statement_period" ADD CONSTRAINT "statement_period_account_fkey" FOREIGN KEY ("account") REFERENCES "bank_account"("number") ON DELETE RESTRICT ON UPDATE CASCADE;

-- A transfer is stored before it is posted, because the posting asks whether it is confirmed.
ALTER TABLE "transfer" ADD CONSTRAINT "transfer_id_fkey" FOREIGN KEY ("id") REFERENCES "ledger_entry"("id") ON DELETE RESTRICT ON UPDATE CASCADE INITIALLY DEFERRED;

-- The rules' invariants, once more, for whoever writes with SQL of their own.

ALTER TABLE "ledger_entry" ADD CONSTRAINT "ledger_entry_recovery_check" CHECK (
    kind::text <> 'LossRecovered' OR (debit, credit) = ('Receivable', 'Losses'));

ALTER TABLE "bank_line" ADD CONSTRAINT "bank_line_decision_check" CHECK (
    (status = 'Matched') = (link_id IS NOT NULL) AND (status = 'Waiting') = (decided_by IS NULL)
    AND (decided_by IS NULL) = (decided_at IS NULL)
    AND other_minor >= 0 AND other_minor < amount_minor AND (other_minor = 0 OR status = 'Matched'));

ALTER TABLE "transfer"
    ADD CONSTRAINT "transfer_link_check" CHECK (link_id IS NULL OR NOT reversed),
    ADD CONSTRAINT "confirming_takes_two_people" CHECK (
        confirmed_by = 'system:rewards' OR lower(confirmed_by COLLATE "C") <> lower(recorded_by COLLATE "C"));

CREATE TRIGGER transfer_is_kept BEFORE DELETE OR TRUNCATE ON "transfer" EXECUTE FUNCTION refuse('A transfer is never deleted');

-- The triggers below and `rewards ledger verify` read these two.

CREATE VIEW transfer_agreement AS
SELECT id, party_id, EXISTS (
    SELECT FROM transfer WHERE (id, direction, party_id, amount_minor, currency, paid_on, recorded_by, reversed) = (
        posted.id, posted.direction, posted.party_id, posted.amount_minor, posted.currency, posted.paid_on, posted.recorded_by, posted.reversed)
    ) AS agrees
FROM journal_transfer posted;

CREATE VIEW link_agreement AS
SELECT link_id AS id, sum(amount_minor) = 0 AND count(DISTINCT (direction, currency)) = 1 AS agrees FROM (
    SELECT link_id, direction, currency, amount_minor - other_minor AS amount_minor FROM bank_line WHERE link_id IS NOT NULL
    UNION ALL
    SELECT link_id, direction, currency, -amount_minor FROM transfer WHERE link_id IS NOT NULL) side
GROUP BY link_id;

CREATE FUNCTION require_transfer_agrees() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    of_transfer uuid := coalesce((to_jsonb(NEW) ->> 'reverses_id')::uuid, NEW.id);
BEGIN
    PERFORM require(NOT EXISTS (SELECT FROM transfer_agreement WHERE id = of_transfer AND NOT agrees),
        'A transfer agrees with the journal', TG_NAME);
    RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER entry_is_a_transfer AFTER INSERT ON "ledger_entry" INITIALLY DEFERRED FOR EACH ROW
    WHEN ('Bank' IN (NEW.debit, NEW.credit)) EXECUTE FUNCTION require_transfer_agrees();

CREATE CONSTRAINT TRIGGER transfer_follows_journal AFTER UPDATE ON "transfer" INITIALLY DEFERRED FOR EACH ROW
    EXECUTE FUNCTION require_transfer_agrees();

CREATE FUNCTION require_link_adds_up() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM require(NOT EXISTS (SELECT FROM link_agreement WHERE id = NEW.link_id AND NOT agrees)
        AND NOT EXISTS (SELECT FROM link_agreement WHERE id = OLD.link_id AND NOT agrees),
        'The lines and the transfers of a link have one sum', TG_NAME);
    RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER line_link_adds_up AFTER UPDATE ON "bank_line" INITIALLY DEFERRED FOR EACH ROW
    WHEN (coalesce(NEW.link_id, OLD.link_id) IS NOT NULL) EXECUTE FUNCTION require_link_adds_up();

CREATE CONSTRAINT TRIGGER transfer_link_adds_up AFTER INSERT OR UPDATE ON "transfer" INITIALLY DEFERRED FOR EACH ROW
    EXECUTE FUNCTION require_link_adds_up();

COMMIT;
