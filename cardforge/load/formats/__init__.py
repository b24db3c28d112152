"""Bytes to located cells and values: CSV, workbooks, JSON, YAML and Google Sheets. It knows nothing of cards."""
