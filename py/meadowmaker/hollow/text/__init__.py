"""Everything a player reads, worded from the content tables and from views."""
