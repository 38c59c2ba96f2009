ALTER TYPE "restore_stage" ADD VALUE 'Suspected' BEFORE 'Noticed';

-- PostgreSQL empties an unlogged table whenever it recovers: on a standby, from a base backup or a snapshot, and after a
-- crash. A dump keeps the row, but another transaction then writes it. A restart, a vacuum and pg_upgrade change neither.
CREATE UNLOGGED TABLE "continuity" (
    "written_by" BIGINT NOT NULL,

    CONSTRAINT "continuity_pkey" PRIMARY KEY ("written_by")
);

-- False if the database may have lost commits since `begin_continuity`. A standby takes no writes, and cannot read the table.
CREATE FUNCTION is_continuous() RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF pg_is_in_recovery() THEN RETURN true; END IF;
    RETURN EXISTS (SELECT FROM continuity WHERE written_by = xmin::text::bigint);
END $$;

CREATE FUNCTION begin_continuity() RETURNS void LANGUAGE sql AS $$
    DELETE FROM continuity;
    INSERT INTO continuity VALUES (pg_current_xact_id()::xid::text::bigint);
$$;

SELECT begin_continuity();
