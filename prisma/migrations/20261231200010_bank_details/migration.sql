ALTER TYPE "proposal_kind" ADD VALUE 'BankDetails';

ALTER TABLE "bank_line" ADD COLUMN "erased" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "bank_details" (
    "id" UUID NOT NULL,
    "party_id" UUID NOT NULL,
    "account" TEXT,
    "bik" TEXT,
    "bank" TEXT,
    "correspondent_account" TEXT,
    "is_current" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "bank_details_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "order_party" (
    "order_id" UUID NOT NULL,
    "party_id" UUID NOT NULL,
    "legal_name" TEXT,
    "inn" TEXT,
    "kpp" TEXT,
    "contract_number" TEXT,
    "contract_date" DATE,
    "vat_rate" TEXT,
    "bank_details_id" UUID,

    CONSTRAINT "order_party_pkey" PRIMARY KEY ("order_id","party_id")
);

CREATE INDEX "bank_details_party_id_idx" ON "bank_details"("party_id");
CREATE UNIQUE INDEX "one_current_account" ON "bank_details"("party_id") WHERE (is_current);
CREATE INDEX "order_party_party_id_idx" ON "order_party"("party_id");

ALTER TABLE "order_party" ADD CONSTRAINT "order_party_bank_details_id_fkey" FOREIGN KEY ("bank_details_id") REFERENCES "bank_details"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- A name that is our own is never stale.
CREATE OR REPLACE VIEW known_party AS
SELECT replica.id, own.kind, coalesce(replica.name, own.name, replica.legal_name) AS name,
    coalesce(replica.legal_name, own.name, replica.name) AS legal_name, coalesce(replica.inn, own.inn) AS inn,
    coalesce(replica.kpp, own.kpp) AS kpp, coalesce(replica.ogrn, own.ogrn) AS ogrn,
    coalesce(own.address, replica.legal_address) AS address, own.email, own.contract_number, own.contract_date, own.vat_rate,
    own.erased_at, replica.type, replica.awaited_version, replica.name IS NULL AND own.name IS NOT NULL AS is_named_here
FROM company_replica replica LEFT JOIN party own USING (id)
UNION ALL
SELECT id, kind, name, name, inn, kpp, ogrn, address, email, contract_number, contract_date, vat_rate, erased_at, NULL, NULL,
    name IS NOT NULL
FROM party WHERE NOT EXISTS (SELECT FROM company_replica replica WHERE replica.id = party.id);

-- The rules' invariants, once more, for whoever writes with SQL of their own.

ALTER TABLE "proposal" DROP CONSTRAINT "proposal_object_check", ADD CONSTRAINT "proposal_object_check" CHECK (
    CASE WHEN kind::text = 'BankDetails' THEN party_id IS NOT NULL AND num_nonnulls(amount_minor, currency, deal_id, branch, accrual_id) = 0
    ELSE (num_nulls(party_id, amount_minor, currency) = 0 OR kind = 'Dismissal' AND num_nulls(party_id, amount_minor, currency) = 3)
        AND (deal_id IS NOT NULL OR kind = 'Dismissal' OR kind = 'Reversal' AND adjustment_id IS NULL)
        AND (branch IS NULL) = (accrual_id IS NULL)
        AND (branch IS NULL) = (kind IN ('Reissue', 'Dismissal') OR deal_id IS NULL)
    END);

ALTER TABLE "bank_details" ADD CONSTRAINT "bank_details_check" CHECK (
    num_nonnulls(account, bik, bank, correspondent_account) = 0 AND NOT is_current
    OR num_nulls(account, bik, bank, correspondent_account) = 0
        AND account ~ '^\d{20}$' AND bik ~ '^\d{9}$' AND correspondent_account ~ '^\d{20}$');

CREATE FUNCTION require_details_are_approved() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM require(EXISTS (
        SELECT FROM proposal WHERE id = NEW.id AND party_id = NEW.party_id AND kind::text = 'BankDetails' AND status = 'Approved'),
        'Bank details count only once their proposal is approved', TG_NAME);
    RETURN NULL;
END $$;

CREATE TRIGGER bank_details_are_approved AFTER INSERT OR UPDATE ON "bank_details" FOR EACH ROW
    WHEN (NEW.is_current) EXECUTE FUNCTION require_details_are_approved();

CREATE TRIGGER bank_details_are_fixed BEFORE UPDATE ON "bank_details" FOR EACH ROW
    WHEN (NEW.account IS NOT NULL AND to_jsonb(NEW) - 'is_current' <> to_jsonb(OLD) - 'is_current')
    EXECUTE FUNCTION refuse('Bank details are only ever approved, replaced and erased');

CREATE TRIGGER bank_details_are_kept BEFORE DELETE OR TRUNCATE ON "bank_details"
    EXECUTE FUNCTION refuse('Bank details are only ever approved, replaced and erased');

CREATE TRIGGER order_party_is_fixed BEFORE UPDATE ON "order_party" FOR EACH ROW
    WHEN (num_nonnulls(NEW.legal_name, NEW.inn, NEW.kpp, NEW.contract_number, NEW.contract_date) > 0
        OR (NEW.order_id, NEW.party_id, NEW.vat_rate, NEW.bank_details_id) IS DISTINCT FROM (OLD.order_id, OLD.party_id, OLD.vat_rate, OLD.bank_details_id))
    EXECUTE FUNCTION refuse('An order keeps the details with which it was sent, until they are erased');

CREATE TRIGGER order_party_is_kept BEFORE DELETE OR TRUNCATE ON "order_party"
    EXECUTE FUNCTION refuse('An order keeps the details with which it was sent, until they are erased');

-- Erasing takes the name out of a snapshot, and nothing else.
DROP TRIGGER payout_company_snapshot_is_immutable ON "payout_company_snapshot";

CREATE TRIGGER payout_company_snapshot_is_kept BEFORE DELETE OR TRUNCATE ON "payout_company_snapshot"
    EXECUTE FUNCTION refuse('A snapshot never changes');

CREATE TRIGGER payout_company_snapshot_is_immutable BEFORE UPDATE ON "payout_company_snapshot" FOR EACH ROW
    WHEN (NEW.name IS NOT NULL OR to_jsonb(NEW) - 'name' <> to_jsonb(OLD) - 'name')
    EXECUTE FUNCTION refuse('A snapshot never changes');

-- Neither a later event nor a rebuild brings an erased person back into the replica.
CREATE FUNCTION leave_out_erased_details() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM party WHERE id = NEW.id AND erased_at IS NOT NULL) THEN
        NEW.name = NULL; NEW.slug = NULL; NEW.logo_file_id = NULL; NEW.legal_name = NULL;
        NEW.inn = NULL; NEW.kpp = NULL; NEW.ogrn = NULL; NEW.legal_address = NULL;
    END IF;
    RETURN NEW;
END $$;

CREATE TRIGGER erased_person_stays_erased BEFORE INSERT OR UPDATE ON "company_replica" FOR EACH ROW
    EXECUTE FUNCTION leave_out_erased_details();
