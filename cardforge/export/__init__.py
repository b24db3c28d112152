"""A package for each output. Outputs give bytes, and do not import each other.

The single modules here hold what several outputs share. `api/` decides what goes into an output, and writes its file.
"""
