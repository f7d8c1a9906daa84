"""From bytes to rows of cells, or to logged plays."""
