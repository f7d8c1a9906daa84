"""Boxes, achievements and goals: their panels, pieces and words."""
