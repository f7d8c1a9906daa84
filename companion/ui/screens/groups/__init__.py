"""The list of groups, and the form for one."""
