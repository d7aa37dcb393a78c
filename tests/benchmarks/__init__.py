"""Benchmarks: `python -m tests.benchmarks.NAME`. Each prints its figures beside their budgets."""
