BEGIN;

ALTER TABLE "dead_letter" ADD COLUMN "is_unversioned" BOOLEAN NOT NULL DEFAULT false;

UPDATE "dead_letter" letter SET is_unversioned = true
FROM company_inbox entry
WHERE letter.consumer = 'companies' AND letter.status = 'Open' AND entry.version IS NULL
    AND entry.key = concat_ws(':', 'rejected', letter.source_partition, letter.source_offset, letter.sha256);

COMMIT;
