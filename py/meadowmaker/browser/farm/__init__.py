"""The farm page: view models for the picture and the HUD, and the calls that JS makes."""
