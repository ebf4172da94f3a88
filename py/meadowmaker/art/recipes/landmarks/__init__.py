"""The shop's Buildings shelf. In each model the role `body` is the part that paint recolours."""
