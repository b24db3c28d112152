"""Faces to PDF with ReportLab, and PDF to pixels with PDFium. There is no second renderer."""
