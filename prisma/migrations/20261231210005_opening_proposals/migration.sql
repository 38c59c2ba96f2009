ALTER TYPE "proposal_kind" ADD VALUE 'Opening';
ALTER TYPE "reversible" ADD VALUE 'Opening';
