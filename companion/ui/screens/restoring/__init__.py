"""Groups that arrive in a backup, an earlier version, a link or a scan."""
