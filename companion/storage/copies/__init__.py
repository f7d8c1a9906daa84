"""Verified copies of the database: backups and earlier versions."""
