"""Online Harvest Hollow. Its public surface is `meadow-maker serve` and the HTTP API."""
