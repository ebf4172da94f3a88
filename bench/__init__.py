"""Measurements. Times belong here, as ratios from one run; counts belong in tests."""
