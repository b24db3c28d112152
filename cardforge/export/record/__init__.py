"""The record of what has been printed, and what has changed since."""
