CREATE TABLE "erased_inn" (
    "bucket" INTEGER NOT NULL,

    CONSTRAINT "erased_inn_pkey" PRIMARY KEY ("bucket"),
    CONSTRAINT "erased_inn_bucket_check" CHECK (bucket BETWEEN 0 AND 65535)
);

-- A company's event that is redriven after its erasure is kept like the replica's row, without the person.
CREATE FUNCTION leave_erased_out_of_correction() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM company_inbox entry JOIN party ON party.id = entry.company_id WHERE entry.key = NEW.key AND erased_at IS NOT NULL) THEN
        NEW.name = NULL; NEW.slug = NULL; NEW.logo_file_id = NULL; NEW.legal_name = NULL;
        NEW.inn = NULL; NEW.kpp = NULL; NEW.ogrn = NULL; NEW.legal_address = NULL;
    END IF;
    RETURN NEW;
END $$;

CREATE TRIGGER erased_person_stays_erased BEFORE INSERT ON "company_correction" FOR EACH ROW
    EXECUTE FUNCTION leave_erased_out_of_correction();
