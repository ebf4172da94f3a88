"""The Python that the pages call. Nothing else in the package knows about JavaScript."""
