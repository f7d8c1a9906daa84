"""Ignores the second tap of a double tap, if something new has appeared under the finger."""

from collections.abc import Hashable
from math import dist, inf
from time import monotonic

# In a browser, assets/web/taps.js measures with the same limits.
DOUBLE_TAP_SECONDS = 0.4
# In pixels.
SAME_SPOT = 24


class Taps:
    def __init__(self) -> None:
        self._is_again = False
        self._last_target: Hashable = None
        self._touched: tuple[float, float] | None = None
        self._last_spot, self._last_time = (0.0, 0.0), -inf

    def hear(self, again: bool) -> None:
        """Notes whether the coming tap follows another on the same spot."""
        self._is_again = again

    def touch(self, x: float, y: float) -> None:
        """Notes a touch's place and time in a native app, which has no page to do so.

        One touch may be reported several times.
        """
        self._touched = (x, y)
        is_soon = monotonic() - self._last_time <= DOUBLE_TAP_SECONDS
        self.hear(is_soon and dist(self._last_spot, self._touched) <= SAME_SPOT)

    def turn_page(self) -> None:
        """Treats every control on view as new, even one that looks as it did."""
        self._last_target = None

    def run_on(self) -> None:
        """Lets quick taps on keys that are tapped `in_a_run` count, even after `turn_page`."""
        self._last_target = True

    def admit(self, target: Hashable) -> bool:
        """Whether a tap on this target shall act. It is remembered as the last tap."""
        if self._touched:
            self._last_spot, self._last_time, self._touched = self._touched, monotonic(), None
        again, self._is_again = self._is_again, False
        if again and target != self._last_target:
            return False
        self._last_target = target
        return True
