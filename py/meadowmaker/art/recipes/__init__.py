"""One module for each family of models. A function marked `@model` here becomes a file."""
