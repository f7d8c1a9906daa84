"""The drawn map, which the Map screen and the paper copy share."""
