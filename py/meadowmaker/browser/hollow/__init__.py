"""Harvest Hollow's page: the game at this screen, and the models that the board is drawn from."""
