"""The database file: tables, transactions, upgrades and backups. The only SQL."""
