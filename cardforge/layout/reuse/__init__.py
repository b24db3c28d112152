"""Faces that need not be laid out again: a deck's backs, and every card that has not changed since the last run.

A face is kept under a key of all that its template can see. What else it depends on is in its `Journal`.
"""
