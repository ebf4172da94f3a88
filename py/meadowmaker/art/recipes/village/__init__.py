"""Harvest Hollow's village. Each model is named `village-` and the id of what it shows.

A place fills a round clearing, and leaves its front right free for a worker.
"""
