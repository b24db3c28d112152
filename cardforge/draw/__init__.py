"""Faces to PDF, and PDF to pixels with PDFium. There is no second renderer."""
