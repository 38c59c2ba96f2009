CREATE TYPE "collection_step" AS ENUM ('Notice', 'Reminder', 'OverdueReminder', 'Claim');
CREATE TYPE "letter_kind" AS ENUM ('Notice', 'Reminder', 'Claim');
CREATE TYPE "letter_status" AS ENUM ('Waiting', 'Withdrawn', 'Sent', 'Mistaken');

CREATE TABLE "letter" (
    "id" UUID NOT NULL,
    "party_id" UUID NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "kind" "letter_kind" NOT NULL,
    "status" "letter_status" NOT NULL,
    "pay_within_days" INTEGER NOT NULL,
    "issued_at" TIMESTAMPTZ(3) NOT NULL,
    "sent_on" DATE,

    CONSTRAINT "letter_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "letter_sent_check" CHECK ((status IN ('Sent', 'Mistaken')) = (sent_on IS NOT NULL))
);

CREATE INDEX "letter_party_id_idx" ON "letter"("party_id");
CREATE UNIQUE INDEX "one_letter_waits" ON "letter"("party_id", "currency", "kind") WHERE (status = 'Waiting'::letter_status);

CREATE TABLE "letter_debt" (
    "letter_id" UUID NOT NULL REFERENCES "letter"("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    "debt_id" UUID NOT NULL REFERENCES "debt"("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    "step" "collection_step",
    "amount_minor" BIGINT NOT NULL,
    "owed_minor" BIGINT NOT NULL,
    "due_on" DATE,

    CONSTRAINT "letter_debt_pkey" PRIMARY KEY ("letter_id", "debt_id"),
    CONSTRAINT "letter_debt_amount_check" CHECK (amount_minor BETWEEN 1 AND owed_minor),
    CONSTRAINT "letter_debt_due_check" CHECK ((due_on IS NULL) = (step IS NOT DISTINCT FROM 'Notice'))
);

CREATE INDEX "letter_debt_debt_id_idx" ON "letter_debt"("debt_id");

CREATE TABLE "collection_pause" (
    "party_id" UUID NOT NULL,
    "until" DATE NOT NULL,
    "reason" TEXT NOT NULL,
    "paused_by" TEXT NOT NULL,
    "paused_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "collection_pause_pkey" PRIMARY KEY ("party_id")
);

CREATE TABLE "acknowledgement" (
    "id" UUID NOT NULL,
    "debt_id" UUID NOT NULL REFERENCES "debt"("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    "acknowledged_on" DATE NOT NULL,
    "reference" TEXT NOT NULL,
    "recorded_by" TEXT NOT NULL,
    "recorded_at" TIMESTAMPTZ(3) NOT NULL,
    "withdrawn_at" TIMESTAMPTZ(3),

    CONSTRAINT "acknowledgement_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "acknowledgement_debt_id_idx" ON "acknowledgement"("debt_id");

CREATE TABLE "collection_signal" (
    "id" BIGSERIAL NOT NULL,
    "party_id" UUID NOT NULL,

    CONSTRAINT "collection_signal_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "collection_signal_party_id_idx" ON "collection_signal"("party_id");

-- The ledger does not know of collection, so triggers leave the signal, in the transaction of the change.
CREATE FUNCTION signal_debtor() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO collection_signal (party_id) VALUES (NEW.recipient_id);
    RETURN NULL;
END $$;

CREATE TRIGGER debt_signals_collection AFTER INSERT OR UPDATE ON "debt" FOR EACH ROW WHEN (NEW.is_collected)
EXECUTE FUNCTION signal_debtor();

CREATE FUNCTION signal_debtor_of_plan() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO collection_signal (party_id) SELECT recipient_id FROM debt WHERE id = NEW.debt_id AND is_collected;
    RETURN NULL;
END $$;

CREATE TRIGGER plan_signals_collection AFTER INSERT ON "repayment_plan" FOR EACH ROW
EXECUTE FUNCTION signal_debtor_of_plan();

-- A party's details are on its own letters, and those of our organisation are on everyone's.
CREATE FUNCTION signal_debtors_of_details() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    party uuid := to_jsonb(NEW) ->> TG_ARGV[0];
BEGIN
    IF party = '00000000-0000-4000-8000-000000000001' THEN
        INSERT INTO collection_signal (party_id) SELECT DISTINCT recipient_id FROM debt
        WHERE is_collected AND owed_minor > repaid_minor + written_off_minor;
    ELSE
        INSERT INTO collection_signal (party_id) SELECT party FROM debt
        WHERE recipient_id = party AND is_collected AND owed_minor > repaid_minor + written_off_minor LIMIT 1;
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER record_signals_collection AFTER INSERT OR UPDATE ON "party" FOR EACH ROW
EXECUTE FUNCTION signal_debtors_of_details('id');

CREATE TRIGGER account_signals_collection AFTER UPDATE ON "bank_details" FOR EACH ROW WHEN (NEW.is_current)
EXECUTE FUNCTION signal_debtors_of_details('party_id');
