"""The entry point of `flet build`. On a computer, use `python -m companion`."""

from companion.hosts.native import run

run()
