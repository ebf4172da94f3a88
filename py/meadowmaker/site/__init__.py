"""Builds, writes and serves the static site, on the standard library alone."""

from meadowmaker.site.build import build_site
from meadowmaker.site.responder import Reply, Responder
from meadowmaker.site.sources import Files

__all__ = ["Files", "Reply", "Responder", "build_site"]
