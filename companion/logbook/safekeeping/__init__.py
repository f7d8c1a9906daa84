"""Backups, earlier versions, links and recovery."""
