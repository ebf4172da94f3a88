"""Parts of the farmer, named `wear-FEATURE-CHOICE`, which js/farm/wardrobe.js puts together.

Each is modelled in place on the farmer. Skin is the role `body`, and hair is the role `trim` of a
hair model: those two are recoloured. Hair in the node `bare` shows only when no hat covers it, and
hair in the node `hatted` only when one does.
"""
