"""The application's icon in each system's format, drawn from resources/icon.svg."""

import struct

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from patience.assets import resource


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(resource("icon.svg"))).render(painter)
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())


def ico() -> bytes:
    # Qt writes one size to a file, and both formats are only a list of PNG pictures.
    pictures = {size: png(size) for size in (16, 24, 32, 48, 64, 256)}
    head, offset = struct.pack("<HHH", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, data in pictures.items():
        head += struct.pack("<BBBBHHII", size % 256, size % 256, 0, 0, 1, 32, len(data), offset)
        offset += len(data)
    return head + b"".join(pictures.values())


def icns() -> bytes:
    sizes = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    body = b"".join(kind + struct.pack(">I", 8 + len(data := png(size))) + data for kind, size in sizes.items())
    return b"icns" + struct.pack(">I", 8 + len(body)) + body
