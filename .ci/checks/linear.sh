node --import tsx scripts/check-linear-queries.ts
