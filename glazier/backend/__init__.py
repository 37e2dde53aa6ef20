"""The platform side of a backend: its host, and the settings that it is started with."""
