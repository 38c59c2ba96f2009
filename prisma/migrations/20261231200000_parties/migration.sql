CREATE TYPE "party_kind" AS ENUM ('Company', 'SoleTrader', 'Person');

CREATE TABLE "party" (
    "id" UUID NOT NULL,
    "kind" "party_kind",
    "name" TEXT,
    "inn" TEXT,
    "kpp" TEXT,
    "ogrn" TEXT,
    "address" TEXT,
    "email" TEXT,
    "contract_number" TEXT,
    "contract_date" DATE,
    "vat_rate" TEXT,
    "erased_at" TIMESTAMPTZ(3),

    CONSTRAINT "party_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "party_inn_idx" ON "party"("inn") WHERE (inn IS NOT NULL);

ALTER TABLE "party"
    ADD CONSTRAINT "party_inn_check" CHECK (inn ~ '^\d{10}(\d\d)?$'),
    ADD CONSTRAINT "party_vat_rate_check" CHECK (vat_rate ~ '^(None|\d\d?)$'),
    ADD CONSTRAINT "party_erasure_check" CHECK (
        erased_at IS NULL OR num_nonnulls(name, inn, kpp, ogrn, address, email, contract_number, contract_date) = 0);

-- The replica has the say on who a party is, and we on where its letters go.
-- Two branches and no full join, so that a condition on the ID reaches both tables' indexes.
CREATE VIEW known_party AS
SELECT replica.id, own.kind, coalesce(replica.name, own.name, replica.legal_name) AS name,
    coalesce(replica.legal_name, own.name, replica.name) AS legal_name, coalesce(replica.inn, own.inn) AS inn,
    coalesce(replica.kpp, own.kpp) AS kpp, coalesce(replica.ogrn, own.ogrn) AS ogrn,
    coalesce(own.address, replica.legal_address) AS address, own.email, own.contract_number, own.contract_date, own.vat_rate,
    own.erased_at, replica.type, replica.awaited_version
FROM company_replica replica LEFT JOIN party own USING (id)
UNION ALL
SELECT id, kind, name, name, inn, kpp, ogrn, address, email, contract_number, contract_date, vat_rate, erased_at, NULL, NULL
FROM party WHERE NOT EXISTS (SELECT FROM company_replica replica WHERE replica.id = party.id);
