ALTER TYPE "account" ADD VALUE 'Opening';
ALTER TYPE "entry_kind" ADD VALUE 'OpeningDebt';
ALTER TYPE "entry_kind" ADD VALUE 'OpeningCredit';
ALTER TYPE "entry_kind" ADD VALUE 'OpeningDueBack';
ALTER TYPE "document_type" ADD VALUE 'Opening';
