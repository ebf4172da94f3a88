"""Meadow Maker and Harvest Hollow: two games whose rules are Python, in the browser."""
