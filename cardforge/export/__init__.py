"""A module or package for each output. Outputs give bytes, and do not import each other."""
