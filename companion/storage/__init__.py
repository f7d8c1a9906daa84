"""The database file: tables, transactions, upgrades, copies and rescue. All SQL is here."""
