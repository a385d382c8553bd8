"""Compressing bytes as zlib does, several times faster, and always to the same result."""

from isal import isal_zlib

_LEVEL = 2
_OPENING = 8


def compressed(content: bytes | memoryview) -> bytes:
    # How ISA-L starts a long stream depends on where its memory lies, so that about one run in a
    # thousand would give other bytes. A short opening block, flushed, avoids that start.
    view, stream = memoryview(content), isal_zlib.compressobj(_LEVEL)
    opening = stream.compress(view[:_OPENING]) + stream.flush(isal_zlib.Z_SYNC_FLUSH)
    return b"".join([opening, stream.compress(view[_OPENING:]), stream.flush()])
