"""Readers of the pinned packages. Each turns one kind of source into entries or facts."""
