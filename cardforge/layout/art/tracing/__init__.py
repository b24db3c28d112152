"""Turns an SVG of flat-coloured shapes into a PDF's own paths, which are sharp at any size and quick to draw.

It knows only what it can draw exactly. An SVG with anything else, such as a gradient, text or a filter, goes to resvg.
"""
