"""What the `adaptive` template is told about each card: its contents, its colours and where each part goes."""
