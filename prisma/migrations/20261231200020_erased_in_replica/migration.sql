-- The snapshot of a person who has been erased has neither a name nor a slug.

ALTER TABLE "company_replica" DROP CONSTRAINT "company_replica_snapshot_check",
    ADD CONSTRAINT "company_replica_snapshot_check" CHECK (
        (num_nulls(snapshot_version, type, sync_source) = 0 AND (name IS NULL) = (slug IS NULL))
        OR (num_nonnulls(snapshot_version, type, name, slug, sync_source) = 0 AND status = 'Suspended')
        OR (status = 'Deleted' AND num_nonnulls(snapshot_version, type, name, slug, sync_source,
            logo_file_id, legal_name, inn, kpp, ogrn, legal_address, awaited_version) = 0));

ALTER TABLE "company_correction" DROP CONSTRAINT "company_correction_snapshot_check",
    ADD CONSTRAINT "company_correction_snapshot_check" CHECK (
        (num_nulls(status, type, sync_source) = 0 AND (name IS NULL) = (slug IS NULL))
        OR num_nonnulls(status, type, name, slug, sync_source) = 0);
