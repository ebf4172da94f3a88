"""JSON values that are mostly wrong, and now and then nearly right."""

from hypothesis import strategies as st

ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 3, 35, 36, -36, -37, 0.5, 35.5, -36.5, 1e-320, 1e300),
    *(9_999_999, 2**48 - 1, 2**48, -(2**48), 10**60),
    *("", "\ud800", "cow", "walk", "water", "soil", "barn", "farmhouse", "seeds", "move", "red"),
    *([], {}, [0, 0], [[]], {"x": 0, "z": 0}, {"x": 1, "z": -3}, {"gold": 9_999_999}),
]

junk = st.recursive(
    st.sampled_from(ODD_VALUES) | st.floats() | st.integers(-40, 40),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xzq"), inner),
    max_leaves=4,
)
