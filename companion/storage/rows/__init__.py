"""Campaigns, sheets and settings as rows."""
