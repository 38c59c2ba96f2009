ALTER TABLE "company_inbox" ADD COLUMN "status" TEXT;

UPDATE "company_inbox" entry SET status = company.status FROM "company_replica" company
WHERE company.id = entry.company_id AND entry.applied AND entry.version = company.version;

ALTER TABLE "company_replica"
    DROP CONSTRAINT "company_replica_version_check",
    DROP CONSTRAINT "company_replica_snapshot_check",
    ADD CONSTRAINT "company_replica_version_check" CHECK (
        version >= CASE WHEN status = 'Deleted' AND snapshot_version IS NULL THEN 0 ELSE 1 END AND snapshot_version <= version),
    ADD CONSTRAINT "company_replica_snapshot_check" CHECK (
        num_nulls(snapshot_version, type, name, slug, sync_source) = 0
        OR (num_nonnulls(snapshot_version, type, name, slug, sync_source) = 0 AND status = 'Suspended')
        OR (status = 'Deleted' AND num_nonnulls(snapshot_version, type, name, slug, sync_source,
            logo_file_id, legal_name, inn, kpp, ogrn, legal_address, awaited_version) = 0));

-- The inbox has kept each company's last tombstone, and the versions before it unless they have been pruned.
-- A row that is no newer than those was brought back by an old snapshot.
CREATE TEMPORARY TABLE deleted AS
SELECT tombstone.company_id AS id, last.version
FROM (SELECT company_id, max(id) AS id FROM "company_inbox" WHERE applied AND version IS NULL GROUP BY company_id) tombstone,
    LATERAL (SELECT COALESCE(max(version), 0) AS version FROM "company_inbox"
        WHERE company_id = tombstone.company_id AND id < tombstone.id) last
WHERE NOT EXISTS (SELECT FROM "company_replica" WHERE id = tombstone.company_id AND version > last.version);

DELETE FROM "company_correction" correction USING "company_inbox" entry, deleted
WHERE entry.key = correction.key AND entry.company_id = deleted.id AND entry.version IS NOT NULL;

DELETE FROM "company_replica" WHERE id IN (SELECT id FROM deleted);

INSERT INTO "company_replica" (id, status, version) SELECT id, 'Deleted', version FROM deleted;

DROP TABLE deleted;
