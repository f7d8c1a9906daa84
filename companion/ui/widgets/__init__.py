"""Parts that know no campaign."""
