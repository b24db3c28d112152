"""A small CMYK output profile, as real ones are not ours to ship. Its black is all four inks in full: 400%."""

import itertools
import struct


def _fixed(*numbers):
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)


def _table(inputs, outputs, convert):
    corners = itertools.product((0, 255), repeat=inputs)
    head = b"mft1\0\0\0\0" + bytes([inputs, outputs, 2, 0]) + _fixed(1, 0, 0, 0, 1, 0, 0, 0, 1)
    ramp = bytes(range(256))
    return head + ramp * inputs + b"".join(bytes(convert(*corner)) for corner in corners) + ramp * outputs


def cmyk_profile():
    to_inks = _table(3, 4, lambda lightness, a, b: [255 - lightness] * 4)
    to_lab = _table(4, 3, lambda *inks: [255 - max(inks), 128, 128])
    white = _fixed(0.9642, 1, 0.8249)
    tags = {b"wtpt": b"XYZ \0\0\0\0" + white, b"A2B0": to_lab, b"A2B1": to_lab, b"B2A0": to_inks, b"B2A1": to_inks}
    start, index, body = 132 + 12 * len(tags), b"", b""
    for name, data in tags.items():
        index += name + struct.pack(">II", start + len(body), len(data))
        body += data + b"\0" * (-len(data) % 4)
    header = struct.pack(">I", start + len(body)) + b"\0\0\0\0\2\x10\0\0prtrCMYKLab " + b"\0" * 12 + b"acsp"
    return (header.ljust(68, b"\0") + white).ljust(128, b"\0") + struct.pack(">I", len(tags)) + index + body
