"""The data folder: saves, history and settings."""
