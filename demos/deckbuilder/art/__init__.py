"""Every picture in the game, painted in code when it is first needed."""
