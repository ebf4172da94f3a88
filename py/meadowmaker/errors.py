"""The one error that means "what you gave me is wrong", as opposed to a bug."""


class InputError(ValueError):
    """Malformed input. The text names the field or the cause, and is fit to show to a person."""
